import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRoom, joinRoom } from './client.ts';
import { newUser } from './command.ts';

const { serve, run, folder } = newUser();

function processesOf(server) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,comm='], { encoding: 'utf8' })
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
  const childOf = (parent, name) =>
    Number(rows.find(([, ppid, ...command]) => +ppid === parent && name.test(command.join(' ')))[0]);
  const serving = childOf(server.pid, /./);
  return { command: server.pid, serving, watchdog: childOf(serving, /sh$/) };
}

const answers = (server) =>
  fetch(`${server.url}/api/health`).then(
    ({ ok }) => ok,
    () => false,
  );

test.skipIf(process.platform === 'win32').each([[['serving']], [['serving', 'command']]])(
  'SIGKILL of the Node processes %j ends workerd too, and the next start has the rooms',
  async (victims) => {
    const server = await serve('--port', '0');
    const roomId = await createRoom(server.url);
    const processes = processesOf(server);
    // Stopped first, so that neither can act on the other's death.
    for (const signal of ['SIGSTOP', 'SIGKILL'])
      for (const name of victims) process.kill(processes[name], signal);
    await expect.poll(() => answers(server), { timeout: 10_000 }).toBe(false);

    const next = await serve('--port', '0');
    expect(await joinRoom(next.url, roomId)).toContain('room_state');
    await next.end('SIGINT');
  },
);

test.skipIf(process.platform === 'win32')(
  'a workerd that is left all the same keeps a second writer out',
  async () => {
    const args = ['--port', '0', '--data', join(folder, 'orphaned')];
    const server = await serve(...args);
    const { watchdog, serving } = processesOf(server);
    try {
      for (const pid of [watchdog, serving]) process.kill(pid, 'SIGKILL');
      const { status, stderr } = run(args);
      expect([status, await answers(server)]).toEqual([1, true]);
      expect(stderr).toContain('a workerd process from an earlier start still has it open');
    } finally {
      process.kill(-server.pid, 'SIGKILL');
    }
  },
);
