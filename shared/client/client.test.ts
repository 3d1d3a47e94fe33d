import { describe, expect, test } from 'vitest';
import { fakeTable, mark, marksOf } from '../../tests/support/fake-table.ts';
import { sessionOf } from '../../tests/support/test-room.ts';
import { DAY_MS, LIMITS } from '../protocol/limits.ts';

const refusalsOf = ({ phone }) => phone.answers.flatMap(({ answer }) => answer.error?.code ?? []);
const outboxOf = ({ phone }) => [...phone.storage.keys()].filter((key) => key.includes(':outbox:'));

function offline() {
  const table = fakeTable();
  const { link } = table.ben.phone;
  link.goDown('fails');
  table.clock.pass(100);
  return { ...table, link, reconnect: () => (link.comeBack(), table.clock.pass(2000)) };
}

function win({ clock }, tab) {
  for (const square of [0, 1, 2, 3, 4]) mark(tab, square);
  clock.pass(100);
}

describe('the outbox', () => {
  test('marks made offline survive a reload, show from the saved room, and arrive once', () => {
    const { ben, reconnect } = offline();
    mark(ben, 7);
    const tab = ben.reload();
    expect(tab.room).toEqual(ben.room);
    expect(tab.client.pending).toMatchObject([{ payload: { squareIndex: 7 } }]);
    reconnect();
    expect(marksOf(tab)).toEqual([7]);
    expect(outboxOf(tab)).toEqual([]);
  });

  test('unsent marks collapse, so a mis-tap that was put right never wins', () => {
    const { ben, link, reconnect } = offline();
    for (const square of [0, 1, 2, 3]) mark(ben, square);
    for (let taps = 0; taps < 10; taps++) mark(ben, 4, taps % 2 === 0);
    reconnect();
    expect(link.sent.filter((frame) => frame.includes('mark_square'))).toHaveLength(5);
    expect([ben.room.stage, marksOf(ben)]).toEqual(['playing', [0, 1, 2, 3]]);
  });

  test('nor does one that was put right after a reload', () => {
    const { ben, reconnect } = offline();
    for (const square of [0, 1, 2, 3, 4]) mark(ben, square);
    const tab = ben.reload();
    mark(tab, 4, false);
    expect(tab.client.pending).toHaveLength(5);
    reconnect();
    expect([tab.room.stage, marksOf(tab), refusalsOf(tab)]).toEqual(['playing', [0, 1, 2, 3], []]);
  });

  test('a mark held up on an old socket does not undo the tap that replaced it', () => {
    const { clock, ben } = fakeTable();
    for (const { up } of ben.phone.link.pipes) up.holdUntil(clock.now() + 5000);
    mark(ben, 4);
    const tab = ben.reload();
    mark(tab, 4, false);
    clock.pass(10_000);
    expect(marksOf(tab)).toEqual([]);
  });

  test('more taps than a socket may send at once all arrive', () => {
    const { clock, ben, reconnect } = offline();
    for (let tap = 0; tap <= LIMITS.framesInBurst; tap++) ben.client.send({ type: 'shout', payload: {} });
    reconnect();
    clock.until(() => ben.isInSync);
    expect(refusalsOf(ben)).toHaveLength(LIMITS.framesInBurst + 1);
  });

  test('a tap too large to be read is refused aloud, and does not stay queued', () => {
    const { clock, ben } = fakeTable();
    ben.client.send({ type: 'player_join', payload: { name: 'x'.repeat(LIMITS.frameCharacters) } });
    mark(ben, 1);
    clock.pass(100);
    expect([refusalsOf(ben), marksOf(ben), outboxOf(ben)]).toEqual([['FRAME_TOO_LARGE'], [1], []]);
  });

  test('a refusal is told once, and the tap is not sent again', () => {
    const { clock, ana, play } = fakeTable('poker');
    play(ana, 'owner_end_hand', { outcome: 'showdown' });
    play(ana, 'owner_select_winners', { potWinners: [{ potId: 'main', winnerPlayerIds: ['p9'] }] });
    ana.phone.link.cut();
    clock.pass(60_000);
    expect(refusalsOf(ana)).toEqual(['NOT_ELIGIBLE']);
    expect(ana.phone.link.sent.filter((frame) => frame.includes('owner_select_winners'))).toHaveLength(1);
  });

  test.each([
    ['a rematch', 'play_again', {}],
    ['a switch of game', 'switch_game', { game: 'number-bingo' }],
  ])('taps queued before %s are refused aloud', (_, type, payload) => {
    const table = offline();
    const { ana, ben } = table;
    mark(ben, 7);
    win(table, ana);
    table.play(ana, type, payload);
    table.reconnect();
    expect(refusalsOf(ben)).toEqual(['STALE_MOMENT']);
    expect(ben.isInSync).toBe(true);
    expect(JSON.stringify(ben.room.you.seats)).not.toContain('true');
  });
});

describe('marks refused by a locked round', () => {
  function locked() {
    const table = offline();
    mark(table.ben, 7);
    win(table, table.ana);
    table.reconnect();
    expect([refusalsOf(table.ben), table.ben.client.pending]).toEqual([['ROUND_LOCKED'], []]);
    return table;
  }

  test('are resent after a take-back, also across a reload', () => {
    const { clock, ana, ben, play } = locked();
    const tab = ben.reload();
    play(ana, 'take_back_win');
    clock.pass(200);
    expect([marksOf(tab), outboxOf(tab)]).toEqual([[7], []]);
  });

  test('never land on the next board', () => {
    const { ana, ben, play } = locked();
    play(ana, 'play_again');
    expect([marksOf(ben), outboxOf(ben)]).toEqual([[], []]);
    expect(ben.phone.answers.at(-1).action.told).toBe(true);
  });

  test('are not resent by a sleeping tab once another has dealt with them', () => {
    const { clock, ana, ben, play } = locked();
    const sleeper = ben.phone.openTab();
    clock.pass(200);
    sleeper.hide({ frozen: true });
    play(ana, 'take_back_win');
    mark(ben, 7, false);
    clock.pass(200);
    sleeper.show();
    clock.pass(500);
    expect(marksOf(sleeper)).toEqual([]);
  });
});

describe('two tabs', () => {
  test('act as one player, who is here while either is', () => {
    const { clock, ana, ben } = fakeTable();
    const other = ben.phone.openTab();
    mark(ben, 1);
    mark(other, 2);
    clock.pass(200);
    ben.hide();
    clock.pass(200);
    expect([marksOf(ben), marksOf(other)]).toEqual([
      [1, 2],
      [1, 2],
    ]);
    expect(ana.room.people).toMatchObject([{}, { connectionStatus: 'connected' }]);
  });

  test('one finishes what the other left', () => {
    const { ben, reconnect } = offline();
    const other = ben.phone.openTab();
    mark(ben, 1);
    ben.close();
    reconnect();
    expect(marksOf(other)).toEqual([1]);
  });

  test('even if it was connected all along', () => {
    const { clock, ben } = fakeTable();
    ben.phone.link.dropSilently();
    const other = ben.phone.openTab();
    clock.pass(200);
    mark(ben, 1);
    ben.close();
    clock.pass(12_000);
    expect([marksOf(other), outboxOf(other)]).toEqual([[1], []]);
  });

  test('the last tap on a square stands, whichever tab made it and whichever connects first', () => {
    const { clock, ben, reconnect } = offline();
    const other = ben.phone.openTab();
    mark(ben, 1);
    ben.hide({ frozen: true });
    mark(other, 1, false);
    reconnect();
    ben.show();
    clock.pass(500);
    expect([marksOf(ben), ben.client.pending]).toEqual([[], []]);
  });

  test('a display on the same device leaves the player’s outbox alone', () => {
    const { clock, ben } = offline();
    mark(ben, 1);
    ben.close();
    ben.phone.link.comeBack();
    ben.phone.display = true;
    const display = ben.phone.openTab();
    clock.pass(500);
    expect([display.isInSync, display.room.you.seats, outboxOf(ben).length]).toEqual([true, {}, 1]);
  });
});

describe('the room', () => {
  test('is fetched whole again after a missing patch', () => {
    const { clock, ana, ben } = fakeTable();
    const [pipe] = ben.phone.link.pipes;
    pipe.down.isDead = true;
    mark(ana, 1);
    clock.pass(100);
    pipe.down.isDead = false;
    mark(ana, 2);
    clock.pass(200);
    expect(ben.room.players).toEqual(ana.room.players);
  });

  test('is not fetched again for a repeated patch', () => {
    const { clock, ana, ben } = fakeTable();
    const { link } = ben.phone;
    link.repeatsFrames = true;
    mark(ana, 1);
    clock.pass(200);
    expect([link.dials, ben.room.players]).toEqual([1, ana.room.players]);
  });

  test.each([
    ['a moment has passed', ({ clock }) => clock.pass(250)],
    ['the page is hidden', ({ ben }) => ben.hide({ frozen: true })],
    ['the connection ends', ({ ben, clock }) => (ben.phone.link.goDown('fails'), clock.pass(50))],
    ['the player leaves the screen', ({ ben }) => ben.client.close()],
  ])('is saved with another player’s move once %s', (_, happen) => {
    const table = fakeTable();
    mark(table.ana, 1);
    table.clock.until(() => table.ben.room.players[0].marks === 1);
    happen(table);
    expect(table.ben.reload().room.players[0].marks).toBe(1);
  });

  test('is saved at once with a new board', () => {
    const { ben } = fakeTable();
    expect(ben.reload().room.you.seats.p2.board.challenges).toHaveLength(25);
  });

  test('tells the time to a phone whose clock is wrong, which remembers it', () => {
    const { clock, ben } = fakeTable();
    ben.phone.skewMs = -DAY_MS;
    const tab = ben.reload();
    clock.pass(200);
    expect(Math.abs(tab.reload().client.now() - clock.now())).toBeLessThan(50);
  });

  test('gives its history once it can be reached', async () => {
    const { ben, reconnect } = offline();
    const page = ben.client.history({ limit: 1 });
    reconnect();
    expect((await page).entries).toMatchObject([{ lines: ['New boards were dealt.'] }]);
  });

  test('that was deleted is reported, not dialled again, and its saved copy still opens', () => {
    const { clock, ana, ben, link, reconnect } = offline();
    mark(ben, 1);
    ana.client.send({ type: 'delete_room', payload: {} });
    reconnect();
    const { dials } = link;
    clock.pass(600_000);
    expect([ana.client.health, ana.client.trouble.code]).toEqual(['refused', 'ROOM_DELETED']);
    expect([ben.client.health, ben.client.trouble.code, link.dials]).toEqual([
      'refused',
      'GAME_NOT_FOUND',
      dials,
    ]);
    expect(ben.reload().room.stage).toBe('playing');
  });

  test('that reuses a deleted room’s code takes none of the old room’s taps', () => {
    const { clock, server, ana, ben, reconnect } = offline();
    ben.client.send({ type: 'player_join', payload: { name: 'Benny' } });
    ana.client.send({ type: 'delete_room', payload: {} });
    clock.pass(1000);
    server.create('challenge-bingo', sessionOf('Zoe'), 'Zoe');
    reconnect();
    expect(refusalsOf(ben)).toEqual(['STALE_MOMENT']);
    expect(ben.room).toMatchObject({ people: [{ name: 'Zoe' }], you: { playerId: null } });
  });

  test('that is locked lets in a phone that knocks, however slow its link, once that is approved', () => {
    const { clock, ana, ben, open, play } = fakeTable();
    play(ana, 'lock_room', { locked: true });
    const tab = open('Borrowed');
    tab.phone.link.latencyMs = 1500;
    clock.until(() => tab.client.health === 'refused');
    expect(tab.client.trouble.code).toBe('ROOM_LOCKED');
    const knockFor = (seconds) => {
      for (let second = 0; second < seconds; second++, clock.pass(1000)) {
        if (tab.client.health === 'refused') tab.client.rejoinWith({ claimName: 'ben' });
      }
    };
    knockFor(15);
    play(ben, 'answer_claim', { claimId: ben.room.you.approvals[0].claimId, approve: true });
    knockFor(30);
    expect(tab.room.you.playerId).toBe('p2');
  });
});
