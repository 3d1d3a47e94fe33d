import { Miniflare } from 'miniflare';
import { miniflareOptions } from '../../bin/server/miniflare-options.js';

const OVER_QUOTA = `
  export class RoomObject {}
  export default {
    fetch: () => new Response('<h1>Error 1027</h1>', { status: 429, headers: { 'Content-Type': 'text/html' } }),
  };`;

/**
 * A stand-in for Cloudflare once the day's requests are spent: its real asset router, set up by wrangler.toml,
 * still serves files, and whatever would have reached the Worker gets a 429 page.
 */
export async function serveWithSpentQuota(port: number, data: string) {
  const options = miniflareOptions({ port, data });
  options.workers[0].config.manifest.modules['index.js'].contents = OVER_QUOTA;
  const miniflare = new Miniflare(options);
  await miniflare.ready;
  return { stop: () => miniflare.dispose() };
}
