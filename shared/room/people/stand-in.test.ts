import { describe, expect, test } from 'vitest';
import { roomWith, start } from '../../../tests/support/test-room.ts';
import { GAME_IDS, GAMES } from '../../games/registry.ts';
import { SILENT_AFTER_MS } from '../../protocol/limits.ts';
import { ROOM_COMMANDS } from '../actions/commands.ts';

describe.each(GAME_IDS)('in %s', (game) => {
  const patienceMs = 30_000;
  const hostOnly = game === 'poker' ? 'OWNER_ONLY' : 'NOT_HOST';
  const commandsFor = (...who) =>
    Object.entries({ ...ROOM_COMMANDS, ...GAMES[game].commands }).flatMap(([type, { by }]) =>
      who.includes(by) ? [type] : [],
    );

  function hostAway() {
    const [table, ana, ben, cyd] = roomWith(game);
    ana.hangUp();
    table.wait(patienceMs);
    return [table, ben, cyd];
  }

  test('the longest-seated player stands in after a while, and until the host is back', () => {
    const [table, ana, ben, cyd] = roomWith(game);
    ana.send('set_presence', { hidden: true });
    table.wait(patienceMs - 1);
    expect(cyd.room.standInId).toBeNull();
    table.wait(1);
    expect(cyd.heard('host_transfer')).toEqual([{ newHostId: ben.id, reason: 'disconnect', standIn: true }]);
    expect(cyd.room.ownerId).toBe(ana.id);
    start(ben);

    ana.send('set_presence', { hidden: false });
    expect([ana.room.stage, ana.room.standInId, ben.room.you.runsPlay]).toEqual(['playing', null, false]);
    expect(cyd.heard('host_transfer').at(-1)).toMatchObject({ newHostId: ana.id, standIn: false });
  });

  test('a stand-in cannot remove anyone, change the settings, delete the room or hand it on', () => {
    const [table, ben] = hostAway();
    const types = [
      'owner_kick_player',
      'delete_room',
      'host_transfer',
      'lock_room',
      'switch_game',
      'assign_seat',
    ];
    const before = table.state;
    for (const type of [...types, ...commandsFor('host')])
      expect([type, ben.refusal(type)]).toEqual([type, hostOnly]);
    expect(ben.refusal('player_leave', {}, { as: 'p1' })).toBe('NOT_YOUR_SEAT');
    expect(table.state).toBe(before);
  });

  test('another player cannot run the play', () => {
    const [, , cyd] = hostAway();
    for (const type of commandsFor('host', 'runner'))
      expect([type, cyd.refusal(type)]).toEqual([type, hostOnly]);
  });

  test('a stranger can do nothing that needs a seat, whatever ids they know', () => {
    const [table] = hostAway();
    const stranger = table.phone('Stranger', { playerId: 'p1' });
    const before = table.state;
    expect(stranger.room.you).toMatchObject({ playerId: null, seats: {}, runsPlay: false });
    for (const type of commandsFor('host', 'runner', 'person')) {
      expect([hostOnly, 'NOT_SEATED']).toContain(stranger.refusal(type, { playerId: 'p1' }));
      expect(stranger.refusal(type, {}, { as: 'p1' })).toBe('NOT_YOUR_SEAT');
    }
    expect(stranger.refusal('player_join', { name: ' a NA' })).toBe('NAME_TAKEN');
    expect(table.state).toBe(before);
  });

  test('a stand-in who goes away too is replaced', () => {
    const [table, ben, cyd] = hostAway();
    ben.hangUp();
    table.wait(29_000);
    expect(cyd.room.you.runsPlay).toBe(false);
    table.wait(1000);
    expect(cyd.room.you.runsPlay).toBe(true);
  });

  test('the host can hand over, but only to someone with a phone', () => {
    const [, ana, ben] = roomWith(game);
    ana.must('add_player', { name: 'Gran' });
    expect(ana.refusal('host_transfer', { newHostId: 'p4' })).toBe('NEEDS_A_PHONE');
    ana.must('host_transfer', { newHostId: ben.id });
    expect(ben.heard('host_transfer')).toEqual([{ newHostId: ben.id, reason: 'manual', standIn: false }]);
    expect([ana.room.you.isHost, ben.room.you.isHost]).toEqual([false, true]);
  });

  test('a host who leaves passes the room, and their phoneless seats, to someone who is here', () => {
    const [, ana, ben, cyd] = roomWith(game);
    ana.must('add_player', { name: 'Gran' });
    ben.hangUp();
    ana.must('player_leave');
    expect([cyd.room.you.isHost, Object.keys(cyd.room.you.seats)]).toEqual([true, ['p3', 'p4']]);
  });

  test('a host who leaves passes the room to the successor that they were shown', () => {
    const [, ana, ben, cyd] = roomWith(game);
    const { heirId } = ana.room.you.hosting;
    ben.hangUp();
    ana.must('player_leave', { newHostId: heirId });
    expect(cyd.room.ownerId).toBe('p2');
  });

  test('a host who leaves cannot name themself, and so pass the room to someone unnamed', () => {
    const [, ana] = roomWith(game);
    expect(ana.refusal('player_leave', { newHostId: 'p1' })).toBe('PLAYER_NOT_FOUND');
    expect(ana.room.ownerId).toBe('p1');
  });
});

test('with every player away, someone waiting for a seat stands in', () => {
  const [table, ana, ben] = roomWith('number-bingo', ['Ana', 'Ben']);
  start(ana);
  const cyd = table.player('Cyd');
  ana.hangUp();
  ben.hangUp();
  table.wait(30_000);
  expect(cyd.room.you.runsPlay).toBe(true);
});

test.each([
  ['challenge-bingo', 120_000],
  ['number-bingo', 30_000],
  ['poker', 120_000],
])('while %s goes on without the host, everyone sees that Ben stands in after %i ms', (game, patienceMs) => {
  const [table, ana, , cyd] = roomWith(game);
  start(ana);
  if (game === 'poker') ana.must('player_action', { action: 'call' });
  ana.hangUp();
  expect(cyd.room.nextStandIn).toEqual({ playerId: 'p2', at: table.now + patienceMs });
  table.wait(patienceMs);
  expect([cyd.room.standInId, cyd.room.nextStandIn]).toEqual(['p2', null]);
});

test('a host whose phone dies on their turn is stood in for 30 seconds after its last heartbeat', () => {
  const [table, first, ben] = roomWith('poker');
  first.hangUp();
  start(table.phone('Ana', { heartbeat: true }));
  const diedAt = table.now;
  table.wait(SILENT_AFTER_MS - 10);
  ben.send('check_presence');
  expect(ben.room.nextStandIn).toEqual({ playerId: 'p2', at: diedAt + 30_000 });
  table.wait(SILENT_AFTER_MS);
  ben.must('owner_force_fold', { playerId: 'p1' });
});
