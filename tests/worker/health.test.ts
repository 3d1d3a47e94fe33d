import { exports } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { PROTOCOL_VERSION } from '#shared/protocol/limits.ts';

test('the health endpoint names the protocol and is never cached', async () => {
  const response = await exports.default.fetch('https://tableside.test/api/health');
  expect(response.status).toBe(200);
  expect(response.headers.get('Cache-Control')).toBe('no-store');
  expect(await response.json()).toEqual({ ok: true, protocol: PROTOCOL_VERSION });
});
