import { join } from 'node:path';
import { isDamage, roomsFolder } from './room-files.js';

const REFERENCE = /(?:wdErrId|reference) = (\w+)/;

/**
 * Prints what workerd and the Worker log, except that a damaged file gets one sentence. workerd knows the cause
 * and the Worker knows the room; a reference in both lines joins them.
 * @param {string} data
 * @returns {(log: { message: string }) => void}
 */
export function logPrinter(data) {
  /** @type {Set<string | undefined>} */
  const damageReferences = new Set();
  const reportedRooms = new Set();
  return ({ message }) => {
    const reference = REFERENCE.exec(message)?.[1];
    const room = /"room":"(\w+)"/.exec(message)?.[1];
    if (!isDamage(message) && !(reference && damageReferences.delete(reference))) console.error(message);
    else if (!room) damageReferences.add(reference);
    else if (!reportedRooms.has(room)) {
      reportedRooms.add(room);
      const file = join(roomsFolder(data), `${room}.sqlite`);
      console.error(
        `A room’s file is damaged: ${file}. Other rooms are not affected. Stop Tableside, then restore that file from a backup or delete it.`,
      );
    }
  };
}
