#!/usr/bin/env node
// This file and its imports must load on Node 20. The server runs in a child, on a Node that suits it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { handOver } from './command/children.js';
import { explain } from './command/explain.js';
import { recentNode } from './command/node.js';
import { HELP, readOptions } from './command/options.js';
import { ROOT } from './command/places.js';

/** Node 22 would warn that its SQLite module is new. */
const QUIET = '--disable-warning=ExperimentalWarning';

await explain(() => {
  const args = process.argv.slice(2);
  const { help, version } = readOptions(args);
  if (help) console.log(HELP);
  else if (version) console.log(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  else handOver(recentNode(), [QUIET, join(ROOT, 'bin/server/serve.js'), ...args]);
});
