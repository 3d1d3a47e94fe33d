import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from './children.js';
import { UserError } from './user-error.js';
import { findProgram } from './find-program.js';
import { USER_FOLDER } from './paths.js';

/** What Miniflare and wrangler need. On anything older they crash obscurely. */
const OLDEST_NODE = '22.19';

/** The path of this Node if it will do, and otherwise of one from conda-forge, fetched once. */
export function recentNode() {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0) return process.execPath;

  const folder = join(USER_FOLDER, 'node-24');
  const node = join(folder, 'bin/node');
  if (spawnSync(node, ['--version']).status === 0) return node;

  if (process.platform === 'win32' || !findProgram('micromamba')) {
    throw new UserError(
      `Install Node ${OLDEST_NODE} or later from https://nodejs.org, as Tableside cannot run on Node ${process.versions.node}.`,
    );
  }
  console.error(`Node ${process.versions.node} is too old, so Tableside is fetching its own into ${folder}`);
  // An interrupted fetch leaves a folder that micromamba will not write to.
  rmSync(folder, { recursive: true, force: true });
  runStep('micromamba', ['create', '--yes', '--quiet', '-p', folder, '-c', 'conda-forge', 'nodejs=24']);
  return node;
}
