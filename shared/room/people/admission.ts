import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { parseCode } from '../../protocol/codes.ts';
import type { JoinRoom } from '../../protocol/frames.ts';
import { OLDEST_PLAIN_PROTOCOL, PROTOCOL_VERSION } from '../../protocol/limits.ts';
import { GAME_NOT_FOUND, type Problem } from '../../protocol/refusal.ts';
import type { Device, RoomState } from '../state.ts';
import { fact } from '../../text/fact.ts';
import { personWith } from './people.ts';

const REMOVED: Problem = { code: 'REMOVED', reason: fact('room.youWereRemoved') };
export const ROOM_LOCKED: Problem = { code: 'ROOM_LOCKED', reason: fact('room.roomLocked') };

export function fingerprint(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret))).slice(0, 32);
}

/** Salted with the code, so that stored rooms cannot be linked to each other by who was in them. */
export function deviceOf(code: string, session: string): Device {
  return fingerprint(`${code}:${session}`);
}

export function isHostKey(state: RoomState, key: string | undefined): boolean {
  return key !== undefined && fingerprint(key) === state.hostKey;
}

/** A key lets a socket past the lock: the host's own, or the one in a locked room's link for a TV. */
export function hasKey(state: RoomState, { hostKey, display, displayKey = '' }: JoinRoom): boolean {
  return isHostKey(state, hostKey) || (display === true && parseCode(displayKey) === state.lock?.displayKey);
}

/** Why a device with no key may not be in the room, if it may not. */
export function shutOut(state: RoomState, device: Device): Problem | null {
  const person = personWith(state, device);
  if (person) return person.gone === 'removed' ? REMOVED : null;
  return state.lock && !state.lock.watchers.includes(device) ? ROOM_LOCKED : null;
}

/** Why this device may not come in, if it may not. */
export function turnedAway(state: RoomState, join: JoinRoom, device: Device): Problem | null {
  const { protocol = PROTOCOL_VERSION } = join;
  if (protocol < (join.patches ? PROTOCOL_VERSION : OLDEST_PLAIN_PROTOCOL)) {
    return { code: 'UPDATE_REQUIRED', reason: fact('room.updateRequired') };
  }
  if (parseCode(join.roomId) !== state.code) return GAME_NOT_FOUND;
  return hasKey(state, join) ? null : shutOut(state, device);
}
