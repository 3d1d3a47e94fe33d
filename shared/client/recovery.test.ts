import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../games/registry.ts';
import { fakeTable } from '../../tests/support/fake-table.ts';

const SEEDS = Array.from({ length: 21 }, (_, index) => index + 1);

// Times here are on the fake clock, over a link with a 20 ms round trip.
describe.each(GAME_IDS)('back in sync in %s', (game) => {
  /** The fault strikes at a different point of the heartbeat for each seed. */
  function table(seed) {
    const made = fakeTable(game, seed);
    made.clock.pass(5000 + seed * 143);
    const missSomething = () => made.play(made.ana, 'lock_room', { locked: true });
    const tap = () => made.ben.client.send({ type: 'player_join', payload: { name: 'Benny' } });
    const untilInSync = () => made.clock.until(() => made.ben.isInSync);
    return { ...made, link: made.ben.phone.link, missSomething, tap, untilInSync };
  }

  test('within 0.3 s of unlocking, with the old socket dead but open', () => {
    const { clock, ben, link, missSomething, untilInSync } = table(1);
    ben.hide({ frozen: true });
    link.dropSilently();
    missSomething();
    clock.pass(300_000);
    ben.show();
    expect(untilInSync()).toBeLessThan(300);
  });

  test('within 0.3 s of unlocking, when a pong and an answer from before are still waiting to be read', () => {
    const { clock, ben, link, missSomething, tap, untilInSync } = table(1);
    ben.client.connect();
    tap();
    ben.hide({ frozen: true });
    clock.pass(100);
    link.dropSilently();
    missSomething();
    clock.pass(60_000);
    ben.show();
    expect(untilInSync()).toBeLessThan(300);
  });

  test.each(['fails', 'hangs'])('within 0.3 s of hearing that a network that %s is back', (how) => {
    const { clock, ben, link, missSomething, untilInSync } = table(1);
    link.goDown(how);
    missSomething();
    clock.pass(600_000);
    link.comeBack();
    ben.client.connect();
    expect(untilInSync()).toBeLessThan(300);
  });

  test('for a host who was frozen for five minutes while the others played on', () => {
    const { clock, ana, ben, open, play } = table(1);
    ana.hide({ frozen: true });
    clock.pass(300_000);
    const latecomer = open('Cyd');
    clock.pass(200);
    play(latecomer, 'player_join', { name: 'Cyd', wait: true });
    const asStandIn = {
      'challenge-bingo': 'end_game',
      'number-bingo': 'open_lobby',
      poker: 'owner_end_hand',
    };
    expect(play(ben, asStandIn[game]).success).toBe(true);
    ana.show();
    clock.pass(300);
    expect({ ...ana.room, you: null }).toEqual({ ...ben.room, you: null });
    expect([ana.room.you.isHost, ana.room.standInId]).toEqual([true, null]);
  });

  test('within 0.6 s of a tap after a silent drop', () => {
    for (const seed of SEEDS) {
      const { ben, link, tap, untilInSync } = table(seed);
      link.dropSilently();
      tap();
      expect(untilInSync()).toBeLessThan(600);
      expect(ben.room.people[1].name).toBe('Benny');
    }
  });

  test('within 3.8 s of a silent drop when only watching', () => {
    for (const seed of SEEDS) {
      const { clock, link, missSomething, untilInSync } = table(seed);
      const droppedAt = clock.now();
      link.dropSilently();
      missSomething();
      untilInSync();
      expect(clock.now() - droppedAt).toBeLessThan(3800);
    }
  });

  test('a median of 0.4 s after 5 to 25 s of refused connections', () => {
    const times = SEEDS.map((seed) => {
      const { clock, link, missSomething, untilInSync } = table(seed);
      link.goDown('fails');
      missSomething();
      clock.pass(4000 + seed * 1000);
      link.comeBack();
      return untilInSync();
    }).sort((a, b) => a - b);
    expect(times[10]).toBeLessThan(400);
    expect(times.at(-1)).toBeLessThan(600);
  });

  test.each([
    ['a cut before the answer', ({ link }) => link.pipes.forEach((pipe) => (pipe.down.isDead = true))],
    ['a crash right after the write', ({ server }) => (server.diesAfterWrite = true)],
    ['a restart that nobody is told of', ({ server }) => server.restart({ silently: true })],
    ['hibernation', ({ server }) => server.hibernate()],
  ])('with the action applied once, after %s', (_, strike) => {
    const made = table(1);
    const { ben, server, tap, untilInSync } = made;
    const answered = ben.phone.answers.length;
    strike(made);
    const { stream, number } = tap();
    expect(untilInSync()).toBeLessThan(2500);
    const rows = server.store
      .rows(1, Infinity)
      .filter(({ action }) => action?.stream.endsWith(stream) && action.number === number);
    expect(rows).toHaveLength(1);
    expect(ben.phone.answers.slice(answered)).toMatchObject([{ answer: { eventId: String(rows[0].id) } }]);
  });
});
