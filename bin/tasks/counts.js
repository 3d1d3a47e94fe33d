/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */

/**
 * Only tests count as passed. A step that fails with no failed test, such as lint, counts as one failure.
 * @param {number | null} exitCode
 * @param {object} report Vitest's JSON report or Playwright's, or nothing for a step with no tests.
 * @param {number} [report.numPassedTests]
 * @param {number} [report.numFailedTests]
 * @param {number} [report.numPendingTests]
 * @param {{ expected: number, unexpected: number, skipped: number }} [report.stats]
 * @returns {Counts}
 */
export function countsOf(exitCode, { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0, stats }) {
  return {
    passed: stats?.expected ?? numPassedTests,
    failed: Math.max(stats?.unexpected ?? numFailedTests, exitCode === 0 ? 0 : 1),
    skipped: stats?.skipped ?? numPendingTests,
  };
}

/** @param {Counts[]} steps */
export function closingLine(steps) {
  const total = (/** @type {keyof Counts} */ key) => steps.reduce((sum, step) => sum + step[key], 0);
  const skipped = total('skipped') > 0 ? `, ${total('skipped')} skipped` : '';
  return `${total('passed')} passed, ${total('failed')} failed${skipped}`;
}
