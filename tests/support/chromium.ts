import { findProgram } from '../../bin/setup/find-program.js';

/** Options for `chromium.launch`, with the browser in CHROMIUM_PATH or else the one on PATH. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM_PATH ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
  args: ['--disable-quic'],
};
