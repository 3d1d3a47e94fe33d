import { beforeAll, expect, test } from 'vitest';
import { lanAddresses } from '../../bin/server/lan-addresses.js';
import { newUser } from './command.ts';
import { createRoom, joinRoom } from './client.ts';

const { serve } = newUser();
let server;
beforeAll(async () => {
  server = await serve('--lan', '--port', '0');
});

test('a room is made and joined through the proxy', async () => {
  expect(await joinRoom(server.url, await createRoom(server.url))).toContain('room_state');
});

test('the Worker is told the address that was printed for phones', async () => {
  const { origin } = await (await fetch(`${server.url}/api/health`)).json();
  expect(origin).toBe(/scan the code or open (\S+)/.exec(server.banner)?.[1]);
});

test('another site is still refused', async () => {
  const response = await fetch(`${server.url}/api/health`, { headers: { Origin: 'http://other.test' } });
  expect(response.status).toBe(403);
});

test('the wifi’s address comes before those of containers and VPNs', () => {
  const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = {
    lo: v4('127.0.0.1', true),
    tailscale0: v4('100.64.0.3'),
    docker0: v4('172.17.0.1'),
    eth0: v4('169.254.3.4'),
    wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...v4('10.0.0.8')],
  };
  expect(lanAddresses(interfaces)).toEqual(['10.0.0.8', '169.254.3.4', '172.17.0.1', '100.64.0.3']);
});
