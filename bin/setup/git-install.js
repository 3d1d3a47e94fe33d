import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from '../command/paths.js';

/**
 * For `npm install --global GIT_URL`, npm prepares its temporary clone with a second install that is global too.
 * That one swaps the package's folder for a link to the clone, which is about to be deleted, so swap it back.
 * `bundleDependencies` in package.json is the other half: with it, npm unpacks nothing else until this is done.
 * `npm run test:install` fails if npm changes either.
 */
export function repairGlobalGitInstall() {
  const { npm_config_cache: cache, npm_config_global_prefix: prefix } = process.env;
  if (!prefix || !cache || !existsSync(cache)) return;
  // npm clones into its cache. A link to a checkout anywhere else is one that the user asked for.
  if (!realpathSync(ROOT).startsWith(realpathSync(cache) + sep)) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/tableside');
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(ROOT)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
