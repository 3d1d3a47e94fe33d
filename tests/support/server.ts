import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from './launch.ts';

const CHECKOUT = join(import.meta.dirname, '../..');

export interface Server {
  url: string;
  port: number;
  data: string;
  /** SIGKILL for the command and its workerd at once. */
  kill(): Promise<void>;
  /** Kills it if it is running, and starts it on the same port and data, perhaps from another build. */
  restart(changes?: { root?: string }): Promise<void>;
  /** Ends it, and deletes its data unless the caller chose the folder. */
  stop(): Promise<void>;
}

/** Runs the real `tableside` command on loopback, serving the last build of `root`. */
export async function startServer(options: { port?: number; data?: string; root?: string } = {}) {
  // Also its TMPDIR, since a killed Miniflare cannot tidy up.
  const scratch = await mkdtemp(join(tmpdir(), 'tableside-'));
  const data = options.data ?? join(scratch, 'rooms');
  let root = options.root ?? CHECKOUT;
  const start = (port: number) =>
    launch(process.execPath, [join(root, 'bin/tableside.js'), '--port', `${port}`, '--data', data], {
      env: { ...process.env, TMPDIR: scratch },
    });
  let running = await start(options.port ?? 0);
  const { port } = running;
  const server: Server = {
    url: `http://127.0.0.1:${port}`,
    port,
    data,
    async kill() {
      await running.end('SIGKILL');
    },
    async restart(changes = {}) {
      await running.end('SIGKILL');
      root = changes.root ?? root;
      running = await start(port);
    },
    async stop() {
      await running.end('SIGTERM');
      await rm(scratch, { recursive: true, force: true });
    },
  };
  return server;
}
