import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { filesOf, MANIFEST } from '../../../bin/bundle/preloads.js';
import { STRETCHED } from '../../../bin/text/stretch.js';
import { sum } from './stats.ts';

const ROOT = join(import.meta.dirname, '../../..');
const read = (path: string) => readFileSync(join(ROOT, path));
const manifest = JSON.parse(read(MANIFEST));
const LANGUAGES = Object.keys(manifest)
  .flatMap((key) => /\bshell\.(\w+)\.compiled\.js$/.exec(key)?.[1] ?? [])
  .filter((language) => language !== STRETCHED);

/** What they add to the chunks that a phone has, in the language where that is most. */
export function bytesOf(names: string[], had: string[] = []) {
  const inLanguage = (language) => {
    const files = filesOf(manifest, names, language).difference(filesOf(manifest, had, language));
    return sum([...files].map((file) => brotliCompressSync(read(`build/${file}`)).length));
  };
  return Math.max(...LANGUAGES.map(inLanguage));
}
