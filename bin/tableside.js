#!/usr/bin/env node
// This file and its imports must load on Node 20. The server runs in a child, on a Node that suits it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { delegateTo } from './command/children.js';
import { exitOnUserError } from './command/user-error.js';
import { recentNode } from './command/node.js';
import { HELP, readOptions } from './command/options.js';
import { ROOT } from './command/paths.js';

/** Node 22 would warn that its SQLite module is new. */
const QUIET = '--disable-warning=ExperimentalWarning';

await exitOnUserError(() => {
  const args = process.argv.slice(2);
  const { help, version } = readOptions(args);
  if (help) console.log(HELP);
  else if (version) console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  else delegateTo(recentNode(), [QUIET, join(ROOT, 'bin/server/serve.js'), ...args]);
});
