// Vite serves the app and wrangler the Worker. Each reloads its half when a source file changes.
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { unstable_startWorker } from 'wrangler';
import { onStop } from '../command/children.js';

const { values } = parseArgs({ options: { port: { type: 'string', default: '5173' } } });

const worker = await unstable_startWorker({
  config: 'wrangler.toml',
  // wrangler wants a folder of assets, and there may be no build yet.
  assets: 'static',
  dev: {
    server: { hostname: '127.0.0.1', port: 0 },
    inspector: false,
    watch: true,
    persist: '.wrangler/state',
    logLevel: 'warn',
  },
});

// Host stays as the browser sent it, since the Worker compares it with Origin.
const toWorker = { target: (await worker.url).origin, ws: true, changeOrigin: false };
const vite = await createServer({
  server: { port: Number(values.port), proxy: { '^/(api|parties)/': toWorker }, fs: { allow: ['shared'] } },
});

onStop(() => process.exit(0));
await vite.listen();
vite.printUrls();
