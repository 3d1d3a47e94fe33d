import { existsSync, readFileSync } from 'node:fs';
import { runStep } from '../command/children.js';
import { findProgram } from '../command/find-program.js';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/**
 * The browser in CHROMIUM_PATH, or else on PATH. With none, Playwright uses the one that it downloads.
 * The headless shell comes first, since it opens a page with far less work than a whole browser.
 */
export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ||
    findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', MAC_CHROME)
  );
}

export function ensureChromium() {
  if (findChromium()) return;
  console.error('Fetching Chromium, as there is none on PATH or in CHROMIUM_PATH');
  if (!isRootOnDebian()) return runStep('playwright', ['install', 'chromium']);

  process.env.DEBIAN_FRONTEND = 'noninteractive';
  runStep('apt-get', ['update', '-qq']);
  runStep('apt-get', [
    'install',
    '-qq',
    '--no-install-recommends',
    'chromium-headless-shell',
    'fonts-liberation',
    'fonts-noto-color-emoji',
  ]);
}

/** Not Ubuntu, whose package of that name only points at a snap. */
function isRootOnDebian() {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}
