import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** Each component that opens a sheet. A scene visits one by starting its name with the component's. */
export const SHEETS = globSync('app/**/*.svelte')
  .filter((file) => /<Sheet\s+\{?title/.test(readFileSync(file, 'utf8')))
  .map((file) => basename(file, '.svelte'));
