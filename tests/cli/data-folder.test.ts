import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { alarmsFile, removeEmptyRooms, roomsFolder } from '../../bin/server/room-files.js';
import { createRoomAsBot } from '../support/bot.ts';
import { launch } from '../support/launch.ts';
import { createRoom, joinRoom } from './client.ts';
import { COMMAND, newUser } from './command.ts';

const STACK = /stack|\n\s+at /;
const { serve, folder } = newUser();
const serveFrom = (data) => serve('--port', '0', '--data', data);
const roomFiles = (data) => readdirSync(roomsFolder(data)).filter((name) => name !== 'metadata.sqlite');

test('a clean stop leaves one whole file for each room, and none for a wrong code or a deleted room', async () => {
  const data = join(folder, 'clean');
  const server = await serveFrom(data);
  const roomId = await createRoom(server.url);
  await fetch(`${server.url}/api/rooms/ZZZZZB`);
  await joinRoom(server.url, 'ZZZZZC');
  const host = await createRoomAsBot(server.url, 'poker', 'Ana');
  await host.must('delete_room');
  await expect.poll(async () => (await fetch(`${server.url}/api/rooms/${host.room.id}`)).status).toBe(404);
  expect(await server.end('SIGINT')).toBe(0);

  expect(roomFiles(data)).toEqual([expect.stringMatching(/\.sqlite$/)]);
  expect(readdirSync(data, { recursive: true }).filter((name) => /-(wal|shm)$/.test(name))).toEqual([]);
  expect(await joinRoom((await serveFrom(data)).url, roomId)).toContain('room_state');
  expect(server.log()).toBe('');
});

test('the sweep of a running server removes only files that are closed and empty', () => {
  const data = join(folder, 'sweep');
  mkdirSync(roomsFolder(data), { recursive: true });
  const [empty, open, room, cutShort] = [...'abcd'].map((digit) => `${digit.repeat(64)}.sqlite`);
  const path = (name) => join(roomsFolder(data), name);
  const make = (name, sql) => {
    const database = new DatabaseSync(path(name));
    database.exec(`PRAGMA journal_mode = WAL; ${sql}`);
    return database;
  };
  make(empty, '').close();
  make(room, 'CREATE TABLE log (id)').close();
  writeFileSync(path(cutShort), readFileSync(path(room)).subarray(0, 4096));
  const inUse = make(open, 'CREATE TABLE log (id)');
  removeEmptyRooms(data);
  inUse.close();
  expect(roomFiles(data)).toEqual([open, room, cutShort]);
});

test('damaged files are named with no stack, and other rooms play on', async () => {
  const data = join(folder, 'damaged');
  let server = await serveFrom(data);
  const lost = [await createRoom(server.url), await createRoom(server.url)];
  const files = roomFiles(data)
    .filter((name) => name.endsWith('.sqlite'))
    .map((name) => join(roomsFolder(data), name));
  const sound = await createRoom(server.url);
  await server.end('SIGINT');
  // One from its first byte, and one from its second page.
  for (const [index, file] of [...files, alarmsFile(data)].entries())
    writeFileSync(file, readFileSync(file).fill(7, index === 0 ? 0 : 4096));

  server = await serveFrom(data);
  for (const code of [...lost, ...lost]) expect(await joinRoom(server.url, code)).toContain('error');
  expect(await joinRoom(server.url, sound)).toContain('room_state');
  expect(await joinRoom(server.url, await createRoom(server.url))).toContain('room_state');
  await expect
    .poll(() =>
      server
        .log()
        .match(/(?<=file is damaged: )\S+(?=\. )/g)
        ?.sort(),
    )
    .toEqual(files);
  expect(server.log()).toContain('The list of timers was damaged');
  expect(server.log()).not.toMatch(STACK);
});

// A real small disk, mounted where only the server sees it. That takes Linux's namespaces.
const UNSHARE = ['--map-root-user', '--mount'];
describe.skipIf(spawnSync('unshare', [...UNSHARE, 'true']).status !== 0)('a disk', () => {
  async function serveOnDisk(name, options) {
    const disk = join(folder, name);
    mkdirSync(disk);
    const script = `mount -t tmpfs -o ${options} tmpfs "$0" && exec "$@"`;
    const command = [process.execPath, COMMAND, '--port', '0', '--data', disk];
    const server = await launch('unshare', [...UNSHARE, 'sh', '-c', script, disk, ...command], {
      quiet: true,
    });
    onTestFinished(() => server.end('SIGINT'));
    return { server, disk };
  }

  test('that is read-only is refused', async () => {
    await expect(serveOnDisk('read-only', 'ro')).rejects.toThrow(
      /exited with 1 .*Cannot keep rooms in .*read-only/,
    );
  });

  test('that fills up is named in the log and to players, and play goes on once there is room', async () => {
    const { server, disk } = await serveOnDisk('full', 'size=2m');
    const roomId = await createRoom(server.url);
    const filler = `/proc/${server.pid}/root${disk}/filler`;
    expect(() => writeFileSync(filler, Buffer.alloc(2 ** 21))).toThrow('ENOSPC');
    const body = JSON.stringify({ game: 'poker', session: 'a-session-for-a-full-disk' });
    const refused = await fetch(`${server.url}/api/rooms`, { method: 'POST', body });
    expect([refused.status, (await refused.json()).error.code]).toEqual([503, 'DISK_FULL']);
    await expect
      .poll(server.log, { timeout: 10_000 })
      .toContain(`Cannot save rooms in ${disk}: the disk is full`);

    rmSync(filler);
    await expect.poll(server.log, { timeout: 10_000 }).toContain('Rooms are being saved again');
    expect(await joinRoom(server.url, roomId)).toContain('room_state');
    expect(server.log()).not.toMatch(STACK);
  });
});
