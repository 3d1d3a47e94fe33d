import { afterEach, expect, test, vi } from 'vitest';
import { fixture, ROOMS, shelfOf } from '../../../tests/fixtures/load.ts';
import { oldRoom } from '../../../tests/fixtures/old-room.ts';
import { wholeHistory } from '../../../tests/support/poker-table.ts';
import { GAMES } from '../../games/registry.ts';
import { Journal } from './journal.ts';
import { TextStore } from './text-store.ts';

const open = (shelf) => Journal.open(new TextStore(shelf), GAMES);
const chipsOf = ({ players }) => players.map(({ id, stack }) => [id, stack]);

afterEach(() => vi.restoreAllMocks());

test.each(ROOMS)('%s from the first release opens whole, with its log and records', (name) => {
  const { phones, stored } = oldRoom(name);
  const { game, stage, seated, ownerId, you } = stored.seenByBen;
  expect(phones[1].room).toMatchObject({ game, stage, seated, ownerId, you: { playerId: you.playerId } });
  const facts = ({ eventId, at, lines, records, undone }) => ({ eventId, at, lines, records, undone });
  expect(wholeHistory(phones[0]).slice(-stored.history.length).map(facts)).toEqual(stored.history.map(facts));
});

test.each(['poker-mid-hand', 'poker-tournament'])('%s keeps every chip, and the hand plays on', (name) => {
  const { phones, stored } = oldRoom(name);
  const [ana] = phones;
  const { pots, actionSeat, handNumber } = stored.seenByAna;
  expect(ana.room).toMatchObject({ pots, actionSeat, handNumber });
  expect(chipsOf(ana.room)).toEqual(chipsOf(stored.seenByAna));
  while (ana.room.turn)
    phones.find(({ id }) => id === ana.room.waitingOn[0]).must('player_action', { action: 'fold' });
  expect(ana.room.ledger.reduce((total, { net }) => total + net, 0)).toBe(0);
  expect(ana.room.handId).toBeNull();
});

test('an action that the first release answered is not applied again', () => {
  const { phones, stored } = oldRoom('poker-mid-hand');
  const row = stored.log.find(({ lines }) => lines?.[0].includes('ended the night'));
  const ack = phones[0].must('owner_end_night', {}, { stream: 'recorded', number: row.action.number });
  expect([ack.eventId, phones[0].room.stage]).toEqual([String(row.id), 'playing']);
});

test('a migration that fails at any write changes nothing, and one that is cut off there loses nothing', () => {
  const stored = fixture('poker-mid-hand');
  const whole = open(shelfOf(stored));
  for (let allowed = 0, isDone = false; !isDone; allowed++) {
    const shelf = shelfOf(stored);
    let [writes, cutOff] = [0, null];
    shelf.set = (key, text) => {
      const isRollback = stored.log[key - 1] !== undefined;
      if (writes++ < allowed || isRollback) return Map.prototype.set.call(shelf, key, text);
      cutOff ??= new Map(shelf);
      throw new Error('The disk is full');
    };
    try {
      open(shelf);
      isDone = true;
    } catch {
      expect(new Map(shelf)).toEqual(shelfOf(stored));
      const again = open(cutOff);
      expect(again.state).toEqual(whole.state);
      expect(again.store.rows(1, Infinity)).toEqual(whole.store.rows(1, Infinity));
    }
  }
});

test('a phone that the first release filled to the last character has room again', () => {
  const shelf = shelfOf(fixture('poker-mid-hand'));
  const size = () => [...shelf.values()].join('').length;
  const quota = size();
  shelf.set = (key, text) => {
    if (size() - (shelf.get(key)?.length ?? 0) + text.length > quota) throw new Error('Storage is full');
    return Map.prototype.set.call(shelf, key, text);
  };
  open(shelf);
  expect(size()).toBeLessThan(quota / 3);
});

test('undo goes back across migrations, one step or many, and each old state is migrated once', () => {
  const stored = fixture('poker-mid-hand');
  const shelf = shelfOf(stored);
  oldRoom('poker-mid-hand', shelf);
  const { migrations } = GAMES.poker;
  const counted = (game) => ({ ...game, migrated: (game.migrated ?? 0) + 1 });
  vi.spyOn(GAMES.poker, 'migrations', 'get').mockReturnValue([...migrations, counted]);
  const { table, phones } = oldRoom('poker-mid-hand', shelf);
  const [ana] = phones;
  const check = (phase) => expect([ana.room.phase, table.state.games.poker.migrated]).toEqual([phase, 1]);

  table.phone('Ana', { roomId: ana.room.id }).must('owner_force_fold', { playerId: ana.room.waitingOn[0] });
  for (const phase of ['flop', 'flop', 'preflop', 'preflop']) {
    ana.must('owner_undo');
    table.hibernate();
    check(phase);
  }
  const lastHand = stored.history.find(({ records }) => records.some(({ kind }) => kind === 'hand'));
  ana.must('owner_undo', { eventId: lastHand.eventId });
  check('showdown');
  expect(ana.room.handNumber).toBe(3);
});
