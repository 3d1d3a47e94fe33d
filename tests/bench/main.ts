// npm run bench -- [--json FILE] [--only KEY,…]
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { onStop } from '../../bin/command/children.js';
import { exitOnUserError, UserError } from '../../bin/command/user-error.js';
import { ensurePackages } from '../../bin/setup/packages.js';
import { MEASURES } from './catalogue.ts';
import { report } from './report.ts';

function readOptions() {
  try {
    return parseArgs({ options: { json: { type: 'string' }, only: { type: 'string' } } }).values;
  } catch (error) {
    throw new UserError(`${error.message}\nUsage: npm run bench -- [--json FILE] [--only KEY,…]`);
  }
}

// Each server watches its channel to this process, and ends when it closes.
onStop(() => process.exit(1));

await exitOnUserError(async () => {
  const { json, only } = readOptions();
  const known = Object.values(MEASURES).flatMap(Object.keys);
  const wanted = only?.split(',') ?? known;
  const unknown = wanted.find((key) => !known.includes(key));
  if (unknown !== undefined) throw new UserError(`"${unknown}" is not one of: ${known.join(', ')}`);

  const results = {};
  const file = json && resolve(process.env.INIT_CWD ?? '.', json);
  const save = () => file && writeFileSync(file, `${JSON.stringify(results, null, 2)}\n`);
  save();
  process.chdir(import.meta.dirname);
  ensurePackages(process.execPath);

  for (const [name, measures] of Object.entries(MEASURES)) {
    const keys = Object.keys(measures).filter((key) => wanted.includes(key));
    if (keys.length === 0) continue;
    console.error(`${Math.round(process.uptime())} s: measuring ${keys.join(', ')}`);
    const { measure } = await import(`./measures/${name}.ts`);
    const found = await measure(keys);
    for (const key of keys) results[key] = found[key];
    save();
  }
  console.log(report(results));
});

// Some peers' clients go on redialling for ever.
process.exit();
