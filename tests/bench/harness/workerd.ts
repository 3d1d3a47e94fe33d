// Hosts a Worker exactly as the `tableside` command does. Only the script differs between entries.
import { join } from 'node:path';
import { Miniflare } from 'miniflare';
import { miniflareOptions } from '../../../bin/server/miniflare-options.js';
import { bundle } from './bundle.ts';
import { ready } from './ready.ts';

const { entry, data, isMetered, assets } = JSON.parse(process.argv[2]);
const options = miniflareOptions({ port: 0, data: join(data, 'rooms') });
const { config } = options.workers[0];
const { modules } = config.manifest;

if (entry !== 'tableside') modules['index.js'].contents = await bundle(`entries/${entry}/server.ts`);
if (isMetered) {
  modules['metered.js'] = modules['index.js'];
  modules['index.js'] = {
    type: 'esm',
    contents: await bundle('harness/meter.ts', { bundle: false, external: [] }),
  };
}
if (assets) config.assets.directory = assets;

const miniflare = new Miniflare(options);
process.on('message', async (name: string) => {
  await miniflare.unsafeEvictDurableObject(config.name, 'RoomObject', { name, webSockets: 'hibernate' });
  process.send('hibernated');
});
ready(Number((await miniflare.ready).port));
