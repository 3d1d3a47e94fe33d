import { join } from 'node:path';
import { build, stop } from 'esbuild';

/** `path` is from tests/bench. */
export async function bundle(path: string, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, '..', path)],
    bundle: true,
    write: false,
    format: 'esm',
    external: ['cloudflare:*'],
    logLevel: 'error',
    ...options,
  });
  await stop();
  return outputFiles[0].text;
}
