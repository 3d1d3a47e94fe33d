import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../command/children.js';

const SOURCE_FOLDERS = ['app', 'bin', 'bin/text', 'shared', 'static', 'worker'];
const SETTINGS = /^(package.*\.json|tsconfig.*\.json|(svelte|vite|wuchale)\.config\..s|wrangler\.toml)$/;
const STAMP = 'dist/sources.sha256';
const OUTPUTS = [STAMP, 'dist/index.js', 'build/index.html', '.svelte-kit/tsconfig.json'];

/** Builds the app into build/ and the Worker into dist/, unless they were made from these very sources. */
export function ensureBuild() {
  if (OUTPUTS.every(existsSync) && readFileSync(STAMP, 'utf8') === hashSources()) return;

  console.error('Building the app');
  rmSync(STAMP, { force: true });
  runStep('node', ['bin/tasks/text.js']);
  // Only now, since the catalogues are sources too.
  const sources = hashSources();
  runStep('vite', ['build', '--logLevel', 'warn']);
  runStep('wrangler', ['deploy', '--dry-run', '--outdir', 'dist']);
  writeFileSync(STAMP, sources);
}

function hashSources() {
  const paths = [
    ...readdirSync('.').filter((name) => SETTINGS.test(name)),
    ...SOURCE_FOLDERS.flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
    ),
  ];
  const hash = createHash('sha256');
  for (const path of paths.sort()) {
    if (!path.endsWith('.test.ts') && statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}
