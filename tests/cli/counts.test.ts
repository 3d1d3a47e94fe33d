import { expect, test } from 'vitest';
import { closingLine, countsOf } from '../../bin/tasks/counts.js';

const vitest = (numPassedTests, numFailedTests) => ({ numPassedTests, numFailedTests, numPendingTests: 0 });
const playwright = (expected, unexpected, skipped) => ({ stats: { expected, unexpected, skipped } });

test.each([
  ['7 passed, 0 failed', [0, vitest(5, 0)], [0, playwright(2, 0, 0)], [0, {}]],
  ['4 passed, 5 failed, 1 skipped', [1, vitest(3, 2)], [1, playwright(1, 3, 1)]],
  ['5 passed, 3 failed', [1, vitest(5, 0)], [1, {}], [null, {}]],
])('npm test ends with "%s"', (line, ...steps) => {
  expect(closingLine(steps.map(([exitCode, report]) => countsOf(exitCode, report)))).toBe(line);
});
