import { evictDurableObject } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { commands } from '#shared/games/poker/commands.ts';
import { ROOM_COMMANDS } from '#shared/room/actions/commands.ts';
import { createRoom, join, objectOf } from './support.ts';

const ACK = { type: 'action_ack', payload: { success: true, eventId: expect.any(String) } };
const STATE = { type: 'room_state', payload: { room: expect.objectContaining({ game: 'poker' }) } };
const event = (type, payload = {}) => ({ type, payload });

async function table(stacks) {
  const code = await createRoom('poker');
  const names = ['Ana', 'Ben', 'Cyd'];
  const sockets = [];
  for (const name of [...names, 'Watcher']) sockets.push(await join(code, name));
  const [ana, ben, cyd, watcher] = sockets;
  const inStep = ({ room }) =>
    Promise.all(sockets.map((one) => one.until(() => one.room.revision >= room.revision)));

  /** Requires the ack, the state and these events for the sender, and the same without the ack for the rest. */
  async function expectFrames(sender, [type, payload], events = []) {
    const frame = await sender.ask(type, payload);
    await inStep(sender);
    expect(frame).toEqual([ACK, STATE, ...events.filter(({ type }) => type !== 'player_joined')]);
    for (const other of sockets)
      if (other !== sender) expect(other.frames.at(-1)).toEqual([STATE, ...events]);
  }

  for (const [index, stack] of stacks.entries()) {
    const [seatNumber, username] = [index + 1, names[index]];
    const player = expect.objectContaining({
      id: `p${seatNumber}`,
      username,
      seatNumber,
      stack,
      status: 'active',
    });
    await expectFrames(
      sockets[index],
      ['take_seat', { seatNumber, username, startingStack: stack }],
      [event('player_joined', { player, seatNumber })],
    );
  }
  return { code, sockets, ana, ben, cyd, watcher, expectFrames };
}

const act = (action, amount = undefined) => ['player_action', { action, amount }];
const advanced = (previousPhase, newPhase) => event('round_advanced', { newPhase, previousPhase });
const started = (dealerButtonSeat, smallBlindSeat, bigBlindSeat) =>
  event('hand_started', { handId: expect.any(String), dealerButtonSeat, smallBlindSeat, bigBlindSeat });

test('a hand with a side pot, event by event, through hibernation', async () => {
  const { code, ana, ben, cyd, watcher, expectFrames } = await table([100, 1000, 1000]);
  await expectFrames(ana, ['owner_update_config', { smallBlind: 10, bigBlind: 20, maxSeats: 6 }]);
  await expectFrames(ana, ['owner_assign_button', { seatNumber: 1 }]);
  await expectFrames(ana, ['owner_start_hand'], [started(1, 2, 3)]);
  const [{ handId }] = ana.heard('hand_started');
  expect(watcher.room).toMatchObject({ ownerId: 'p1', actionSeat: 1 });

  await expectFrames(ana, act('all-in'));
  await expectFrames(ben, act('call'));
  await expectFrames(cyd, act('call'), [advanced('preflop', 'flop')]);
  await evictDurableObject(objectOf(code));
  await expectFrames(ben, act('bet', 200));
  const pots = [
    { id: 'main', amount: 300, eligiblePlayerIds: ['p2', 'p3', 'p1'] },
    { id: 'side-1', amount: 400, eligiblePlayerIds: ['p2', 'p3'] },
  ];
  await expectFrames(cyd, act('call'), [event('pots_updated', { pots }), advanced('flop', 'turn')]);
  for (const next of [advanced('turn', 'river'), advanced('river', 'showdown')]) {
    await expectFrames(ben, act('check'));
    await expectFrames(cyd, act('check'), [next]);
  }
  expect(watcher.room.pots).toEqual(pots);

  const distributions = [
    { potId: 'main', winnerPlayerIds: ['p1'], amounts: [300] },
    { potId: 'side-1', winnerPlayerIds: ['p2', 'p3'], amounts: [200, 200] },
  ];
  const potWinners = distributions.map(({ potId, winnerPlayerIds }) => ({ potId, winnerPlayerIds }));
  await expectFrames(
    ana,
    ['owner_select_winners', { potWinners }],
    [event('pots_distributed', { distributions }), event('hand_ended', { handId, reason: 'showdown' })],
  );
  expect(watcher.room.players.map(({ stack }) => stack)).toEqual([300, 900, 900]);
  expect(watcher.room.settlement).toMatchObject([
    { to: 'p1', amount: 100 },
    { to: 'p1', amount: 100 },
  ]);
  await expectFrames(ana, ['owner_undo']);
  expect(watcher.room.pots).toEqual(pots);
});

test('the host’s other commands, and leaving', async () => {
  const { sockets, ana, ben, cyd, watcher, expectFrames } = await table([500, 500, 500]);
  const ended = (reason) => event('hand_ended', { handId: watcher.room.handId, reason });
  await expectFrames(ana, ['owner_adjust_stack', { playerId: 'p2', newStack: 600 }]);
  await expectFrames(ana, ['owner_update_config', { autoAdvance: false }]);

  await expectFrames(ana, ['owner_start_hand'], [started(1, 2, 3)]);
  await expectFrames(ana, ['owner_end_hand'], [ended('owner_cancelled')]);
  await expectFrames(ana, ['owner_start_hand'], [started(1, 2, 3)]);
  await expectFrames(ana, ['owner_force_fold', { playerId: 'p1' }]);
  await expectFrames(ben, act('raise', 30));
  await expectFrames(cyd, act('call'));
  await expectFrames(ana, ['owner_advance_round'], [advanced('preflop', 'flop')]);
  await expectFrames(ben, act('fold'), [ended('all_folded')]);
  await expectFrames(ana, ['owner_reset_room'], [event('room_reset')]);

  await expectFrames(
    cyd,
    ['leave_seat'],
    [event('player_left', { playerId: 'p3', seatNumber: 3, reason: 'voluntary' })],
  );
  sockets.splice(1, 1);
  await expectFrames(
    ana,
    ['owner_kick_player', { playerId: 'p2' }],
    [event('player_left', { playerId: 'p2', seatNumber: 2, reason: 'kicked' })],
  );
});

test('going away is told before the state, and coming back after it', async () => {
  const { code, ben, watcher } = await table([500, 500]);
  ben.socket.close(1000);
  await watcher.until(() => watcher.heard('disconnected').length > 0);
  expect(watcher.frames.at(-1)).toEqual([
    event('disconnected', { playerId: 'p2', seatNumber: 2, hasChipsInPlay: true }),
    STATE,
  ]);

  const back = await join(code, 'Ben');
  await watcher.until(() => watcher.heard('reconnected').length > 0);
  const reconnected = event('reconnected', { playerId: 'p2', seatNumber: 2 });
  const connected = { socketId: expect.any(String), roomId: code, playerId: 'p2', now: expect.any(Number) };
  expect(back.frames).toEqual([[event('connected', connected), STATE, reconnected]]);
  expect(watcher.frames.at(-1)).toEqual([STATE, reconnected]);
});

test('every owner command is refused to a player and a watcher, and nobody else hears of it', async () => {
  const { ana, ben, watcher, expectFrames } = await table([500, 500, 500]);
  await expectFrames(ana, ['owner_start_hand'], [started(1, 2, 3)]);
  const types = Object.keys({ ...ROOM_COMMANDS, ...commands }).filter((type) => type.startsWith('owner_'));
  expect(types.length).toBeGreaterThanOrEqual(11);
  const potWinners = [{ potId: 'main', winnerPlayerIds: ['p2'] }];
  const heard = ana.frames.length;
  for (const sender of [ben, watcher]) {
    for (const type of types) {
      const error = { code: 'OWNER_ONLY', message: expect.any(String), reason: { key: 'room.notHost' } };
      expect(await sender.ask(type, { playerId: 'p1', action: 'fold', potWinners })).toEqual([
        event('action_ack', { success: false, error }),
        event('error', { ...error, eventType: type }),
      ]);
    }
  }
  const { revision } = ana.room;
  await ana.must(...act('call'));
  expect([ana.frames.length, ana.room.revision]).toEqual([heard + 1, revision + 1]);
});
