import { diskProblem } from './data-folder.js';
import { compactFolder, removeEmptyRooms, waitForRuntime } from './room-files.js';

const CHECK_DISK_EVERY_MS = 1000;
const SWEEP_EVERY_MS = 30_000;
const RUNTIME_ENDS_WITHIN_MS = 2000;

/**
 * While the server runs, removes empty files, and says when saving stops and starts working.
 * @param {string} data
 */
export function startHousekeeping(data) {
  /** @type {string | null} */
  let problem = null;
  setInterval(() => {
    const before = problem;
    problem = diskProblem(data);
    if (problem === before) return;
    console.error(
      problem
        ? `Cannot save rooms in ${data}: ${problem}. Phones keep their taps until that is put right.`
        : 'Rooms are being saved again.',
    );
  }, CHECK_DISK_EVERY_MS);
  setInterval(() => problem || removeEmptyRooms(data), SWEEP_EVERY_MS);
}

/**
 * For when workerd has been told to end.
 * @param {string} data
 */
export function finishHousekeeping(data) {
  try {
    waitForRuntime(data, RUNTIME_ENDS_WITHIN_MS);
    compactFolder(data);
  } catch (error) {
    console.error(`Cannot tidy ${data}: ${/** @type {Error} */ (error).message}. The next start will.`);
  }
}
