import { findChromium } from '../../bin/setup/chromium.js';

/** Options for `chromium.launch`. */
export const chromiumOptions = { executablePath: findChromium(), args: ['--disable-quic'] };
