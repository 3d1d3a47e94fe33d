import { accessSync, constants, existsSync, mkdirSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { UserError } from '../command/user-error.js';
import { alarmsFile, isBusy, isDamage, roomsFolder, setAside, waitForRuntime } from './room-files.js';

/** Long enough for a server that was just told to stop. */
const WAIT_MS = 2000;
/** Less than this may not hold one more room. */
const FULL_BELOW_BYTES = 2 ** 19;

/**
 * Two servers on one folder would each believe that they held the only copy of a room.
 * The lock is SQLite's because the system releases that however this process ends.
 * @param {string} data
 * @returns {() => void} Releases the lock, and keeps it from the garbage collector until then.
 */
export function lockDataFolder(data) {
  try {
    mkdirSync(roomsFolder(data), { recursive: true, mode: 0o700 });
    const problem = diskProblem(data);
    if (problem) throw new Error(problem);
    const lock = new DatabaseSync(join(data, 'lock'), { timeout: WAIT_MS });
    lock.exec('BEGIN EXCLUSIVE');
    checkAlarmsFile(data);
    return () => lock.close();
  } catch (error) {
    const reason = isBusy(error) ? 'another Tableside is using it' : /** @type {Error} */ (error).message;
    throw new UserError(`Cannot keep rooms in ${data}: ${reason}. Choose another folder with --data DIR.`);
  }
}

/**
 * Why nothing can be saved, if so. workerd itself only drops a room's sockets, without a word.
 * @param {string} data
 */
export function diskProblem(data) {
  for (const folder of [data, roomsFolder(data)]) {
    try {
      accessSync(folder, constants.W_OK);
    } catch {
      return existsSync(folder) ? 'the folder is read-only' : 'the folder is gone';
    }
  }
  const { bavail, bsize } = statfsSync(data);
  return bavail * bsize < FULL_BELOW_BYTES ? 'the disk is full' : null;
}

/** @param {string} data */
function checkAlarmsFile(data) {
  try {
    waitForRuntime(data, WAIT_MS);
  } catch (error) {
    if (isBusy(error)) {
      throw new Error('a workerd process from an earlier start still has it open, and must be ended first', {
        cause: error,
      });
    }
    if (!isDamage(String(error))) throw error;
    console.error(
      `The list of timers was damaged, and is now ${setAside(alarmsFile(data))}. No game is lost: each sets its timer again when it is opened.`,
    );
  }
}
