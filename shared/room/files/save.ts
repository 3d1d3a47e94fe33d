import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { Gzip, strToU8 } from 'fflate';
import { FILE_LIMITS } from '../../protocol/file-limits.ts';
import { refuse } from '../../protocol/refusal.ts';
import { fact } from '../../text/fact.ts';
import { Change, type ActionContext } from '../actions/change.ts';
import { peopleWithPhones, personWith } from '../people/people.ts';
import { actorOf } from '../people/permissions.ts';
import { gameOf, gameStateOf, standingOf } from '../state.ts';
import type { Journal } from '../storage/journal.ts';
import { checksumLine, FILE_FORMAT, type SavedRoom } from './format.ts';

const ROWS_PER_READ = 500;

/** The change is never stored, so the room itself plays on as it was. */
function roomToSave(context: ActionContext): SavedRoom {
  const copy = new Change(context);
  const { state } = copy;
  const hasOtherPhones = peopleWithPhones(state).some(({ id }) => id !== state.ownerId);
  if (hasOtherPhones) {
    if (standingOf(copy).stage === 'playing') refuse('ROUND_IN_PROGRESS', fact('room.saveAfterRound'));
    gameOf(copy).on.suspend(gameStateOf(copy), copy);
  }
  const { revision, played, ownerId, game, formats } = state;
  const people = Object.values(state.people).map(({ name, gone, isRegular, devices }) => ({
    name,
    gone,
    isRegular,
    hadPhone: devices.length > 0,
  }));
  const games = Object.fromEntries(
    Object.entries(formats).map(([id, format]) => [id, { format, state: state.games[id] }]),
  );
  return { revision, played, ownerId, people, game, games, isSuspended: hasOtherPhones };
}

function* historyOf({ store, lastRow }: Journal): Generator<object[]> {
  for (let first = 1; first <= lastRow; first += ROWS_PER_READ) {
    yield store
      .rows(first, first + ROWS_PER_READ - 1)
      .filter(({ lines, records }) => lines ?? records)
      .map(({ at, game, lines, records, undone }) => ({ at, game, lines, records, undone }));
  }
}

/** The whole room as one file, for its host. */
export function saveRoomFile(context: ActionContext): Uint8Array {
  const { journal, device } = context;
  actorOf(journal, personWith(journal.state, device)?.id ?? '').mustBe('host');
  const chunks: Uint8Array[] = [];
  let size = 0;
  const gzip = new Gzip({ mtime: 0 }, (chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    // A file that no server would open is worse than none.
    if (size > FILE_LIMITS.bytes) refuse('FILE_TOO_LARGE', fact('room.tooLargeToSave'));
  });
  const hash = sha256.create();
  const write = (values: object[]): void => {
    const bytes = strToU8(values.map((value) => `${JSON.stringify(value)}\n`).join(''));
    hash.update(bytes);
    gzip.push(bytes);
  };
  write([{ tableside: FILE_FORMAT }, roomToSave(context)]);
  for (const entries of historyOf(journal)) write(entries);
  gzip.push(strToU8(`${checksumLine(bytesToHex(hash.digest()))}\n`), true);
  return concatBytes(...chunks);
}
