import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../command/paths.js';

/**
 * For `npm install --global GIT_URL`, npm prepares its temporary clone with a second install that is global too.
 * That one swaps the package's folder for a link to the clone, which is about to be deleted, so swap it back.
 * `bundleDependencies` in package.json is the other half: with it, npm unpacks nothing else until this is done.
 */
export function repairGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_: isPreparingClone, npm_config_global_prefix: prefix } = process.env;
  if (!isPreparingClone || !prefix) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/tableside');
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(ROOT)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
