import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { STRETCHED } from '../../../bin/text/stretch.js';
import { sum } from './stats.ts';

const ROOT = join(import.meta.dirname, '../../..');
const read = (path: string) => readFileSync(join(ROOT, path));
const manifest = JSON.parse(read('.svelte-kit/output/client/.vite/manifest.json'));
const LANGUAGES = Object.keys(manifest)
  .flatMap((key) => /\bshell\.(\w+)\.compiled\.js$/.exec(key)?.[1] ?? [])
  .filter((language) => language !== STRETCHED);

/** The files of these chunks in bin/bundle/chunks.js, with all that they import and their words. */
function filesOf(names: string[], language: string): Set<string> {
  const chunks = new Set(Object.values(manifest).filter(({ name }) => names.includes(name)));
  for (const { imports = [], dynamicImports = [] } of chunks) {
    const words = dynamicImports.filter((key) => key.endsWith(`.${language}.compiled.js`));
    for (const key of [...imports, ...words]) chunks.add(manifest[key]);
  }
  return new Set([...chunks].flatMap(({ file, css = [] }) => [file, ...css]));
}

/** What they add to the chunks that a phone has, in the language where that is most. */
export function bytesOf(names: string[], had: string[] = []) {
  const inLanguage = (language) => {
    const files = filesOf(names, language).difference(filesOf(had, language));
    return sum([...files].map((file) => brotliCompressSync(read(`build/${file}`)).length));
  };
  return Math.max(...LANGUAGES.map(inLanguage));
}
