import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { UserError } from './user-error.js';
import { USER_FOLDER } from './paths.js';

const OPTIONS = /** @type {const} */ ({
  port: { type: 'string', default: '8787' },
  data: { type: 'string', default: join(USER_FOLDER, 'rooms') },
  lan: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
});

export const HELP = `Usage: tableside [--lan] [--port N] [--data DIR]

Serves Tableside from this computer until you press Ctrl+C.

  --lan          Let phones on the same network join
  --port N       Listen on port N, or on any free port for 0 (default: ${OPTIONS.port.default})
  --data DIR     Keep rooms in DIR (default: ${OPTIONS.data.default})
  -h, --help     Show this help
  -v, --version  Show the version`;

/** @param {string[]} args */
export function readOptions(args) {
  const { port, data, ...switches } = parse(args);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new UserError(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  if (data === '') throw new UserError('--data takes the path of a folder.');
  return { port: Number(port), data: resolve(data), ...switches };
}

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    throw new UserError(`${/** @type {Error} */ (error).message}\n\n${HELP}`);
  }
}
