import { existsSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { runStep } from '../command/children.js';
import { UserError } from '../command/user-error.js';
import { findProgram } from '../command/find-program.js';

/** npm writes this last, so an interrupted install does not look finished. */
const INSTALLED = 'node_modules/.package-lock.json';

/**
 * Installs what the lockfile names, unless it is all there.
 * @param {string} node
 */
export function ensurePackages(node) {
  const installed = existsSync(INSTALLED) ? packagesIn(INSTALLED) : {};
  const isComplete = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
  if (isComplete) return;

  const npm = process.env.npm_execpath;
  if (!npm) throw new UserError('Packages are missing. Run npm install.');
  console.error('Installing packages');
  // No dependency needs its install script, and this package's own would start set-up again.
  const flags = ['--ignore-scripts', '--no-save', '--include=dev'];
  // An npm that is packing or installing this package hands its own settings down.
  runStep(node, [npm, 'install', ...flags, '--no-global', '--no-dry-run', '--prefix', '.']);
}

/**
 * Makes this the Node that vite, wrangler and the rest start on: npm looks in node_modules/.bin first.
 * @param {string} node
 */
export function linkNode(node) {
  // A link there takes an administrator, and no Node is fetched that would need one.
  if (process.platform === 'win32') return;
  const first = findProgram('node');
  if (first && realpathSync(first) === realpathSync(node)) return;
  rmSync('node_modules/.bin/node', { force: true });
  symlinkSync(node, 'node_modules/.bin/node');
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}
