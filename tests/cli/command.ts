import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { launch } from '../support/launch.ts';

export const COMMAND = join(import.meta.dirname, '../../bin/tableside.js');

/** The command, for a user with an empty data folder. What it leaves is cleared when the file's tests end. */
export function newUser() {
  const folder = mkdtempSync(join(tmpdir(), 'tableside-user-'));
  const env = { ...process.env, XDG_DATA_HOME: folder, TMPDIR: folder };
  const started = [];
  afterAll(async () => {
    for (const server of started) await server.end('SIGTERM');
    rmSync(folder, { recursive: true });
  });
  return {
    folder,
    run: (args: string[], settings = {}) =>
      spawnSync(process.execPath, [COMMAND, ...args], {
        env: { ...env, ...settings },
        encoding: 'utf8',
        timeout: 30_000,
      }),
    async serve(...args: string[]) {
      started.push(await launch(process.execPath, [COMMAND, ...args], { env, quiet: true }));
      return started.at(-1);
    },
  };
}
