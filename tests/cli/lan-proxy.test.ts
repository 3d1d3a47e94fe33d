import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { startLanProxy } from '../../bin/server/lan-proxy.js';

// In Miniflare's place, a server that notes what reaches it.
let arrived = [];
const behind = createServer((request, response) => {
  arrived.push(request.headers);
  if (request.url === '/crash') response.destroy();
  else response.end();
});
await once(behind.listen(0, '127.0.0.1'), 'listening');
const proxy = await startLanProxy('127.0.0.1', 0);
proxy.forwardTo(new URL(`http://127.0.0.1:${behind.address().port}`));

beforeEach(() => void (arrived = []));
afterAll(() => {
  proxy.close();
  behind.close();
});

describe.each([
  ['a request', {}],
  ['an upgrade', { Connection: 'Upgrade', Upgrade: 'websocket' }],
])('%s', (_, kind) => {
  async function statusOf(path, headers = {}) {
    const request = get({
      host: '127.0.0.1',
      port: proxy.port,
      path,
      agent: false,
      headers: { ...kind, ...headers },
    });
    const [response] = await once(request, 'response');
    return response.resume().statusCode;
  }

  test('keeps its Host, Origin and session, carries its true address, and loses Miniflare’s headers', async () => {
    await statusOf('/api/health', {
      Host: 'laptop.local:8787',
      Origin: 'http://laptop.local:8787',
      Authorization: 'Bearer the-session-that-saves-a-room',
      'CF-Connecting-IP': 'somebody else',
      'MF-Original-URL': 'http://localhost/cdn-cgi/local/platform-proxy',
      'MF-CF-Blob': '{}',
      'X-Forwarded-Proto': 'https',
    });
    expect(arrived).toEqual([
      {
        host: 'laptop.local:8787',
        origin: 'http://laptop.local:8787',
        authorization: 'Bearer the-session-that-saves-a-room',
        'cf-connecting-ip': '127.0.0.1',
        connection: kind.Connection ?? 'close',
        upgrade: kind.Upgrade,
      },
    ]);
  });

  test.each([
    ['/cdn-cgi/local/platform-proxy', 'localhost'],
    ['/game/../cdn-cgi/local/explorer', 'localhost'],
    ['//%63dn-cgi/local/scheduled', 'localhost'],
    ['/__cf_local/stream', 'localhost'],
    ['/local/platform-proxy', 'localhost/cdn-cgi'],
  ])('for %s at %s goes no further', async (path, Host) => {
    expect(await statusOf(path, { Host })).toBe(404);
    expect(arrived).toEqual([]);
  });

  test('that fails behind the proxy is dropped, and the next is served', async () => {
    await expect(statusOf('/crash')).rejects.toThrow();
    expect(await statusOf('/')).toBe(200);
  });
});
