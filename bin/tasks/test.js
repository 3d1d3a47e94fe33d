import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { needsShell, onStop } from '../command/children.js';
import { closingLine, countsOf } from './counts.js';

/** @typedef {{ command: string, report?: string }} Step */

const CACHE = 'node_modules/.cache';
const VITEST_REPORT = 'test-results/vitest.json';
const PLAYWRIGHT_REPORT = 'test-results/playwright.json';

/**
 * Each of these keeps about one core busy, so two run at a time, the longest first.
 * @type {Step[]}
 */
const CHECKS = [
  {
    command: `vitest run --reporter=default --reporter=json --outputFile=${VITEST_REPORT}`,
    report: VITEST_REPORT,
  },
  { command: 'svelte-check --fail-on-warnings' },
  { command: `eslint --max-warnings=0 --cache --cache-strategy=content --cache-location=${CACHE}/eslint` },
  { command: 'prettier --check --cache .' },
  { command: 'knip' },
  { command: 'depcruise app shared worker' },
  { command: 'tsc -p bin' },
  { command: 'tsc -p worker' },
  { command: 'tsc -p app/service-worker' },
];

/** @type {Step} */
const BROWSER_TESTS = {
  command: 'playwright test --grep-invert=@translated --reporter=list,json',
  report: PLAYWRIGHT_REPORT,
};

const stopping = new AbortController();
onStop(() => {
  stopping.abort();
  process.exit(1);
});
// Hundreds of processes start, and most load the same modules.
process.env.NODE_COMPILE_CACHE = resolve(CACHE, 'node');
process.env.PLAYWRIGHT_JSON_OUTPUT_FILE = PLAYWRIGHT_REPORT;

/** @type {(import('./counts.js').Counts & Step)[]} */
const results = [];
const waiting = CHECKS.values();
const runQueue = async () => {
  for (const step of waiting) await run(step, 'pipe');
};
await Promise.all([runQueue(), runQueue()]);
await run(BROWSER_TESTS, 'inherit');

const failures = results.filter(({ failed }) => failed > 0);
for (const { command } of failures) console.log(`Failed: ${command}`);
console.log(closingLine(results));
process.exitCode = failures.length > 0 ? 1 : 0;
process.channel?.unref();

/**
 * @param {Step} step
 * @param {'pipe' | 'inherit'} stdio A piped step is printed when it ends, so that two never interleave.
 */
async function run(step, stdio) {
  const { command, report } = step;
  if (report) rmSync(report, { force: true });
  const startedAt = Date.now();
  const [program = '', ...args] = command.split(' ');
  const child = spawn(program, args, {
    stdio,
    shell: needsShell(program),
    signal: stopping.signal,
    killSignal: 'SIGINT',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const [exitCode] = await once(child, 'close');

  const seconds = Math.round((Date.now() - startedAt) / 1000);
  console.log(`${output}${exitCode === 0 ? '✓' : '✗'} ${command} (${seconds} s)\n`);
  const json = report && existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : {};
  results.push({ ...step, ...countsOf(exitCode, json) });
}
