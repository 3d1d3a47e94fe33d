import { cloudflareTest } from '@cloudflare/vitest-plugin';
import { defineConfig } from 'vitest/config';
import { switchOffTelemetry } from './bin/setup/telemetry.js';

switchOffTelemetry();

/** These replace modules, which only Vite's own loader allows. */
const MOCKING = ['shared/games/poker/seating/orbit.test.ts', 'tests/simulator/{blinds,sabotage}.test.ts'];

export default defineConfig({
  test: {
    maxWorkers: 2,
    fsModuleCache: true,
    projects: [
      {
        test: {
          name: 'rules',
          include: ['{shared,tests/simulator}/**/*.test.ts'],
          exclude: MOCKING,
          testTimeout: 600_000,
          // They keep no state between tests, and run much faster as plain modules that stay warm.
          isolate: false,
          experimental: { viteModuleRunner: false, nodeLoader: false },
          restoreMocks: true,
        },
      },
      {
        test: {
          name: 'isolated',
          include: ['{app,bin}/**/*.test.ts', 'tests/!(bench|cli|simulator|worker)/**/*.test.ts', ...MOCKING],
          testTimeout: 600_000,
        },
      },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: 'wrangler.toml' } })],
        test: { name: 'worker', include: ['tests/worker/**/*.test.ts'], testTimeout: 30_000 },
      },
      {
        test: { name: 'cli', include: ['tests/cli/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
      },
    ],
  },
});
