import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { UserError } from '../command/user-error.js';

const SQLITE_BUSY = 5;
/** Long enough for a server that was just told to stop. */
const WAIT_MS = 1000;

/**
 * Two servers on one folder would each believe that they held the only copy of a room.
 * The claim is an SQLite lock because the system releases that however this process ends.
 * @param {string} folder
 */
export async function lockDataFolder(folder) {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const lock = new DatabaseSync(join(folder, 'lock'), { timeout: WAIT_MS });
    lock.exec('BEGIN EXCLUSIVE');
    // The listener also keeps the lock from the garbage collector.
    process.on('exit', () => lock.close());
  } catch (error) {
    const { errcode, message } = /** @type {Error & { errcode?: number }} */ (error);
    const reason = errcode === SQLITE_BUSY ? 'another Tableside is using it' : message;
    throw new UserError(`Cannot keep rooms in ${folder}: ${reason}. Choose another folder with --data DIR.`);
  }
}
