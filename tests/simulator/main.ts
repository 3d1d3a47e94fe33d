import { parseArgs } from 'node:util';
import { simulate } from './night.ts';

const USAGE = 'Usage: npm run simulate -- [--seed N] [--runs M], with whole numbers and at least one run.';

function readOptions() {
  const options = {
    seed: { type: 'string', default: '1' },
    runs: { type: 'string', default: '300' },
  } as const;
  try {
    const { seed, runs } = parseArgs({ options }).values;
    if (/^\d{1,9}$/.test(seed) && /^[1-9]\d{0,8}$/.test(runs)) return [Number(seed), Number(runs)];
  } catch (error) {
    console.error(error.message);
  }
  console.error(USAGE);
  process.exit(2);
}

const [first, runs] = readOptions();
const totals = {};
let failures = 0;
for (let seed = first; seed < first + runs; seed++) {
  try {
    simulate(seed, totals);
  } catch (error) {
    failures++;
    console.error(runs === 1 ? error : `Seed ${seed}: ${error.message.split('\n')[0]}`);
    if (runs > 1) console.error(`  Replay it: npm run simulate -- --seed ${seed} --runs 1`);
  }
}
for (const name of Object.keys(totals).sort()) console.log(String(totals[name]).padStart(10), name);
console.log(`${runs - failures} of ${runs} runs passed, from seed ${first}.`);
process.exitCode = failures > 0 ? 1 : 0;
