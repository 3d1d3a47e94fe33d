// npm run bench -- [--json FILE] [--only KEY,…]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { onStop } from '../../bin/command/children.js';
import { exitOnUserError, UserError } from '../../bin/command/user-error.js';
import { ensurePackages } from '../../bin/setup/packages.js';
import { MEASURES, SIDE_BY_SIDE } from './catalogue.ts';
import { machine, report } from './report.ts';

const PATIENCE_MS = 5 * 60_000;

function readOptions() {
  try {
    return parseArgs({ options: { json: { type: 'string' }, only: { type: 'string' } } }).values;
  } catch (error) {
    throw new UserError(`${error.message}\nUsage: npm run bench -- [--json FILE] [--only KEY,…]`);
  }
}

/** A group's name stands for all its keys. */
function wantedKeys(only: string | undefined) {
  const known = Object.values(MEASURES).flatMap(Object.keys);
  const wanted = only?.split(',').flatMap((word) => (MEASURES[word] ? Object.keys(MEASURES[word]) : word));
  const unknown = wanted?.find((key) => !known.includes(key));
  if (unknown === undefined) return wanted ?? known;
  const groups = Object.entries(MEASURES).map(([name, keys]) => `${name}: ${Object.keys(keys).join(', ')}`);
  throw new UserError(`"${unknown}" is not one of these groups or keys:\n${groups.join('\n')}`);
}

/** Gives nothing if the measure fails or hangs. */
async function measureApart(name: string, keys: string[]) {
  const child = fork('harness/run-measure.ts', [name, ...keys], { timeout: PATIENCE_MS });
  let found;
  child.on('message', (message) => (found = message));
  await once(child, 'exit');
  return found;
}

onStop(() => process.exit(1));

await exitOnUserError(async () => {
  const { json, only } = readOptions();
  const wanted = wantedKeys(only);
  const results = {};
  const failed = [];
  const file = json && resolve(process.env.INIT_CWD ?? '.', json);
  const save = () => file && writeFileSync(file, `${JSON.stringify(results, null, 2)}\n`);
  save();
  process.chdir(import.meta.dirname);
  ensurePackages(process.execPath);
  console.log(machine());

  async function measureInTurn(names: string[]) {
    for (const name of names) {
      const keys = Object.keys(MEASURES[name]).filter((key) => wanted.includes(key));
      if (keys.length === 0) continue;
      const found = await measureApart(name, keys);
      console.log(`\n${name}, ${found ? 'done' : 'FAILED'} at ${Math.round(process.uptime())} s`);
      if (!found) failed.push(name);
      else {
        for (const key of keys) results[key] = found[key];
        save();
        console.log(report(keys, results));
      }
    }
  }

  await Promise.all(SIDE_BY_SIDE.map(measureInTurn));
  await measureInTurn(Object.keys(MEASURES).filter((name) => !SIDE_BY_SIDE.flat().includes(name)));
  if (failed.length > 0) throw new UserError(`\nTo repeat what failed: --only ${failed.join(',')}`);
});

process.exit();
