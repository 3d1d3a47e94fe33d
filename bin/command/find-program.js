import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/**
 * The full path of the first of these that is on PATH. A name may be a full path itself.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
}
