import { cloudflareTest } from '@cloudflare/vitest-plugin';
import { defineConfig } from 'vitest/config';
import { switchOffTelemetry } from './bin/setup/telemetry.js';

switchOffTelemetry();

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'rules',
          include: ['{shared,app,bin,tests}/**/*.test.ts'],
          exclude: ['tests/{worker,cli}/**', '**/node_modules/**'],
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
