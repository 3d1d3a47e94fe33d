import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../../bin/command/children.js';
import { findProgram } from '../../bin/command/find-program.js';
import { USER_FOLDER } from '../../bin/command/paths.js';

export const FIREFOX_FOLDER = join(USER_FOLDER, 'firefox-102');
const FROM_CONDA_FORGE = ['firefox=102', 'geckodriver=0.34'];
/** Qt 5's web view is Chromium 87. The rest are libraries that Firefox needs. */
const FROM_DEBIAN = ['python3-pyqt5.qtwebengine', 'libgtk-3-0', 'libdbus-glib-1-2', 'libxtst6', 'libxt6'];

function giveUp(advice) {
  console.error(advice);
  process.exit(1);
}

export function installOldBrowsers() {
  if (spawnSync('dpkg', ['--status', ...FROM_DEBIAN]).status !== 0) {
    if (process.getuid?.() !== 0 || !findProgram('apt-get'))
      giveUp(`This needs Debian 12, and: apt-get install ${FROM_DEBIAN.join(' ')}`);
    console.error('Fetching Chromium 87');
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    runStep('apt-get', ['update', '-qq']);
    runStep('apt-get', ['install', '-qq', '--no-install-recommends', ...FROM_DEBIAN]);
  }
  if (existsSync(join(FIREFOX_FOLDER, 'bin/geckodriver'))) return;
  if (!findProgram('micromamba')) giveUp('This needs micromamba, to fetch Firefox 102 from conda-forge.');
  console.error(`Fetching Firefox 102 into ${FIREFOX_FOLDER}`);
  rmSync(FIREFOX_FOLDER, { recursive: true, force: true });
  runStep('micromamba', ['create', '-yq', '-p', FIREFOX_FOLDER, '-c', 'conda-forge', ...FROM_CONDA_FORGE]);
}
