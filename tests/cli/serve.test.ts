import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { newUser } from './command.ts';
import { compressionGranted, createRoom, joinRoom } from './client.ts';

const { serve, run, folder } = newUser();
let server;
beforeAll(async () => {
  server = await serve('--port', '0');
});

test('it prints a QR code, and keeps rooms in the user’s data folder', () => {
  expect(server.banner).toMatch(/[█▀▄ ]{25}/);
  expect(server.banner).toContain(`Rooms are kept in ${join(folder, 'tableside/rooms')}`);
});

test.each([
  ...['/', '/create', '/play', '/cards', '/lists', '/practice', '/tv', '/tv/BCDFGH'],
  ...['/game/BCDFGH', '/game/BCDFGH/table', '/bcdfgh', '/BCD-FGH/table'],
])('%s is the app’s shell', async (path) => {
  const response = await fetch(server.url + path, { redirect: 'manual' });
  expect(response.status).toBe(200);
  expect(await response.text()).toContain('/_app/immutable/entry/');
});

test('a missing chunk is a 404 that nobody caches', async () => {
  const response = await fetch(`${server.url}/_app/immutable/x.js`);
  expect([response.status, response.headers.get('Cache-Control')]).toEqual([404, 'no-store']);
});

test.each([
  ['permessage-deflate; client_max_window_bits', 'permessage-deflate; server_max_window_bits=12'],
  ['permessage-deflate; server_max_window_bits=10', 'permessage-deflate; server_max_window_bits=10'],
  ['x-webkit-deflate-frame', undefined],
  [undefined, undefined],
])('a socket that offers %s is granted %s', async (offer, granted) => {
  expect(await compressionGranted(server.url, await createRoom(server.url), offer)).toBe(granted);
});

test.each([[[]], [['--lan']]])('a busy port is explained, given %j', (args) => {
  const { status, stderr } = run([...args, '--port', `${server.port}`, '--data', join(folder, 'other')]);
  expect(status).toBe(1);
  expect(stderr).toContain(`Port ${server.port} is in use by another program.`);
});

test('a second server may not share the rooms', () => {
  const { status, stderr } = run(['--port', '0']);
  expect(status).toBe(1);
  expect(stderr).toContain('another Tableside is using it');
});

test('SIGKILL of the command alone frees the port and keeps the rooms, and Ctrl+C stops it cleanly', async () => {
  const roomId = await createRoom(server.url);
  await server.end('SIGKILL', { alone: true });

  server = await serve('--port', `${server.port}`);
  expect(await joinRoom(server.url, roomId)).toContain('room_state');

  expect(await server.end('SIGINT')).toBe(0);
  await expect(fetch(server.url)).rejects.toThrow();
});
