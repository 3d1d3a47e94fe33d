// What workerd keeps in the data folder: an SQLite file for each room, and one that lists their alarms.
import { existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const SQLITE_BUSY = 5;
const PAGE_BYTES = 4096;
const ROOM_FILE = /^[\da-f]{64}\.sqlite$/;
/** Miniflare's request counters and its unused cache. Damage to them would stop every room. */
const SCRATCH_FOLDERS = ['ratelimit/miniflare-RateLimiterObject', 'cache/miniflare-CacheObject'];

/** @param {string} data */
export const roomsFolder = (data) => join(data, 'do/tableside-RoomObject');

/** @param {string} data */
export const alarmsFile = (data) => join(roomsFolder(data), 'metadata.sqlite');

/** @param {unknown} error */
export const isBusy = (error) => /** @type {{ errcode?: number }} */ (error).errcode === SQLITE_BUSY;

/** @param {string} message */
export const isDamage = (message) => /disk image is malformed|file is not a database/.test(message);

/**
 * A workerd has the alarms open for as long as it lives, so this throws unless none is left by then.
 * @param {string} data
 * @param {number} timeout
 */
export function waitForRuntime(data, timeout) {
  const file = alarmsFile(data);
  // VACUUM reads every page, so damage shows here rather than as a crash of workerd.
  if (existsSync(file))
    query(file, 'PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT; VACUUM', timeout);
}

/**
 * workerd makes a file for every code that is tried, and only empties a deleted room's.
 * This is safe while it runs: a file that it has open has a `-wal` beside it.
 * @param {string} data
 */
export function removeEmptyRooms(data) {
  forEachRoomFile(data, (file) => {
    const isClosed = () => !existsSync(`${file}-wal`);
    // A table needs a second page. One page that cannot be read is a damaged room, which stays.
    if (statSync(file).size > PAGE_BYTES || !isClosed()) return;
    query(file, 'SELECT * FROM sqlite_master');
    if (isClosed()) rmSync(file);
  });
}

/**
 * Leaves one whole file for each room. Only for when no workerd is running.
 * @param {string} data
 */
export function compactFolder(data) {
  forEachRoomFile(data, (file) => {
    if (existsSync(`${file}-wal`)) query(file, 'PRAGMA wal_checkpoint(TRUNCATE)');
  });
  removeEmptyRooms(data);
  // `waitForRuntime` has emptied the alarms' log, but leaves its index.
  rmSync(`${alarmsFile(data)}-shm`, { force: true });
  for (const folder of SCRATCH_FOLDERS) rmSync(join(data, folder), { recursive: true, force: true });
}

/** @param {string} file */
export function setAside(file) {
  renameSync(file, `${file}.damaged`);
  for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
  return `${file}.damaged`;
}

/**
 * @param {string} data
 * @param {(file: string) => void} task
 */
function forEachRoomFile(data, task) {
  for (const name of readdirSync(roomsFolder(data)).filter((name) => ROOM_FILE.test(name))) {
    const file = join(roomsFolder(data), name);
    try {
      task(file);
    } catch (error) {
      // Damage is reported when someone opens that room.
      if (!isDamage(String(error)))
        console.error(`Cannot tidy ${file}: ${/** @type {Error} */ (error).message}.`);
    }
  }
}

/**
 * @param {string} file
 * @param {string} sql
 */
function query(file, sql, timeout = 0) {
  const database = new DatabaseSync(file, { timeout });
  try {
    database.exec(sql);
  } finally {
    database.close();
  }
}
