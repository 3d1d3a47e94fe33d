import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pidtree from 'pidtree';
import pidusage from 'pidusage';
import { ENTRIES } from '../catalogue.ts';
import { mapValues } from './stats.ts';

export const ON_WORKERD = ['tableside', 'partyserver', 'floor'];

/** One entry's server, in a process of its own on loopback. `settings` are for workerd.ts. */
export async function startEntry(entry: string, settings = {}) {
  const scratch = await mkdtemp(join(tmpdir(), 'tableside-bench-'));
  const script = ON_WORKERD.includes(entry) ? 'workerd.ts' : `../entries/${entry}/server.ts`;
  let child, pid;
  const answer = async () => (await once(child, 'message', { signal: AbortSignal.timeout(60_000) }))[0];

  async function start() {
    child = fork(join(import.meta.dirname, script), [JSON.stringify({ entry, data: scratch, ...settings })], {
      env: { ...process.env, NODE_ENV: 'production', TMPDIR: scratch },
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      execArgv: [],
    });
    server.port = await answer();
    server.url = `http://127.0.0.1:${server.port}`;
    // Miniflare only starts workerd, which then serves by itself.
    pid = (await pidtree(child.pid))[0] ?? child.pid;
  }

  async function kill() {
    const exited = once(child, 'exit');
    for (const id of new Set([pid, child.pid])) process.kill(id, 'SIGKILL');
    await exited;
  }

  const server = {
    entry,
    port: 0,
    url: '',
    cpuMs: async () => (await pidusage(pid)).ctime,
    memoryBytes: async () => (await pidusage(pid)).memory,
    async hibernate(code: string) {
      child.send(code);
      await answer();
    },
    async killAndRestart(changeData?) {
      await kill();
      changeData?.(scratch);
      await start();
    },
    async [Symbol.asyncDispose]() {
      await kill();
      await rm(scratch, { recursive: true, force: true });
    },
  };
  await start();
  return server;
}

export async function startEntries(entries = Object.keys(ENTRIES), settings = {}) {
  const named = Object.fromEntries(entries.map((entry) => [entry, entry]));
  const servers = await mapValues(named, (entry) => startEntry(entry, settings));
  return { ...servers, [Symbol.asyncDispose]: () => mapValues(servers, (s) => s[Symbol.asyncDispose]()) };
}
