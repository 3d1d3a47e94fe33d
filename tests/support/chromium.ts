import { findChromium } from '../../bin/setup/chromium.js';

/** Options for `chromium.launch`. `laptop.test` is loopback under a name that browsers do not trust. */
export const chromiumOptions = {
  executablePath: findChromium(),
  args: ['--disable-quic', '--host-resolver-rules=MAP laptop.test 127.0.0.1'],
};
