import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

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
  const data = options.data ?? (await mkdtemp(join(tmpdir(), 'tableside-data-')));
  let root = options.root ?? CHECKOUT;
  let running = await launch(root, options.port ?? 0, data);
  const { port } = running;
  const server: Server = {
    url: `http://127.0.0.1:${port}`,
    port,
    data,
    kill: () => running.end('SIGKILL'),
    async restart(changes = {}) {
      await running.end('SIGKILL');
      root = changes.root ?? root;
      running = await launch(root, port, data);
    },
    async stop() {
      await running.end('SIGTERM');
      if (!options.data) await rm(data, { recursive: true, force: true });
    },
  };
  return server;
}

/** A copy of the built app, to edit (its files are under `build`) and then serve as `root`. */
export async function copyBuild() {
  const root = await mkdtemp(join(tmpdir(), 'tableside-build-'));
  for (const path of ['bin', 'build', 'dist', 'package.json', 'wrangler.toml']) {
    await cp(join(CHECKOUT, path), join(root, path), { recursive: true });
  }
  await symlink(join(CHECKOUT, 'node_modules'), join(root, 'node_modules'));
  return { root, remove: () => rm(root, { recursive: true }) };
}

async function launch(root: string, port: number, data: string) {
  // Its own process group lets one signal reach workerd too. The channel ends it if the test dies first.
  const command = spawn(
    process.execPath,
    [join(root, 'bin/tableside.js'), '--port', `${port}`, '--data', data],
    { detached: true, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] },
  );
  const closed = once(command, 'close');
  const address = new Promise<number>((resolve, reject) => {
    createInterface(command.stdout).on('line', (line) => {
      const found = /http:\/\/localhost:(\d+)/.exec(line);
      if (found) resolve(Number(found[1]));
    });
    closed.then(([code]) => reject(new Error(`tableside exited with ${code} before it was ready`)), reject);
  });
  return {
    port: await address,
    async end(signal: NodeJS.Signals) {
      if (command.exitCode === null && command.signalCode === null) process.kill(-command.pid, signal);
      await closed;
    },
  };
}
