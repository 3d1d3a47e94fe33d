#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { Miniflare } from 'miniflare';
import { miniflareOptions } from './server/miniflare-options.js';

const { values } = parseArgs({
  options: {
    port: { type: 'string', default: '8787' },
    data: { type: 'string', default: '.wrangler/rooms' },
  },
});
const { port } = await new Miniflare(miniflareOptions({ port: Number(values.port), data: values.data }))
  .ready;
process.on('disconnect', () => process.exit());
console.log(`Tableside is at http://localhost:${port}`);
