import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './tests/support/chromium.ts';

const LONG = /browser.(cards|challenge-bingo|number-bingo|saved|updates|whole-night)\.spec/;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  outputDir: 'test-results/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // More than there are cores, since the tests spend much of their time waiting on real timers.
  workers: 4,
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    // No page lives long enough for optimised code to repay its compiling.
    launchOptions: {
      ...chromiumOptions,
      args: [...chromiumOptions.args, '--js-flags=--no-opt --no-maglev --single-threaded-gc'],
    },
  },
  // The longest start first, so that no core is idle at the end.
  projects: [
    { name: 'long', testMatch: LONG },
    { name: 'short', testIgnore: LONG },
  ],
});
