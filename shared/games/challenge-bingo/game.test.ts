import { describe, expect, test } from 'vitest';
import { TestRoom } from '../../../tests/support/test-room.ts';
import { LINES } from '../bingo/lines.ts';

function lobby(...guests) {
  const table = new TestRoom('challenge-bingo');
  return [table, table.phone('Ana', { patches: true }), ...guests.map((name) => table.player(name))];
}

function playing() {
  const [table, ana, ...guests] = lobby('Ben', 'Cy', 'Di');
  ana.must('start_game');
  return [table, ana, ...guests];
}

const markAll = (phone, squares) =>
  squares.forEach((squareIndex) => phone.must('mark_square', { squareIndex }));
const listOf = (count) => Array.from({ length: count }, (_, index) => ({ text: `Thing ${index}` }));

describe('the lobby', () => {
  test('only the host starts, and only with a full table', () => {
    const [table, ana, ben] = lobby('Ben', 'Cy');
    expect(ana.refusal('start_game')).toBe('NOT_ENOUGH_PLAYERS');
    table.player('Di');
    expect(ben.refusal('start_game')).toBe('NOT_HOST');
    ana.must('start_game');
    expect(ben.room.status).toBe('playing');
  });

  test('a short-handed table can play with three, but not with one', () => {
    expect(lobby()[1].refusal('start_game', { shortHanded: true })).toBe('NOT_ENOUGH_PLAYERS');
    const [, ana] = lobby('Ben', 'Cy');
    ana.must('start_game', { shortHanded: true });
    expect(ana.room).toMatchObject({ status: 'playing', tableSize: 4 });
  });

  test('a full table names its real size, and seats whoever waits when it grows', () => {
    const [table, ana] = lobby('Ben', 'Cy', 'Di');
    const eve = table.phone('Eve');
    expect(eve.send('player_join', { name: 'Eve' }).error.message).toBe('This game already has 4 players.');
    expect(eve.id).toBeNull();
    eve.must('player_join', { name: 'Eve', wait: true });
    expect(ana.refusal('set_table_size', { size: 3 })).toBe('TABLE_TOO_SMALL');
    ana.must('set_table_size', { size: 5 });
    expect(ana.room.seated).toContain(eve.id);
    expect(ana.room.closed.message).toBe('This game already has 5 players.');
  });

  test('eight boards share no challenge', () => {
    const [, ana, ...guests] = lobby('Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal');
    ana.must('set_table_size', { size: 8 });
    ana.must('start_game');
    expect(new Set([ana, ...guests].flatMap((phone) => phone.seat.board.challenges)).size).toBe(200);
  });

  test('a list of one’s own needs 25 to 500 different challenges', () => {
    const [, ana] = lobby('Ben');
    expect(ana.refusal('use_list', { challenges: listOf(24) })).toBe('INVALID_PAYLOAD');
    expect(ana.refusal('use_list', { challenges: listOf(501) })).toBe('INVALID_PAYLOAD');
    expect(ana.refusal('use_list', { challenges: [...listOf(25), ...listOf(1)] })).toBe('REPEATED_CHALLENGE');
    ana.must('use_list', { challenges: listOf(25) });
    ana.must('start_game', { shortHanded: true });
    expect(ana.seat.board.challenges.toSorted()).toEqual(
      listOf(25)
        .map(({ text }) => text)
        .toSorted(),
    );
  });
});

describe('playing', () => {
  test('a mark sets a square, and the others see only the count', () => {
    const [, ana, ben] = playing();
    markAll(ana, [3, 3, 4]);
    ana.must('mark_square', { squareIndex: 4, marked: false });
    expect(ana.seat.board.marked.flatMap((marked, square) => (marked ? square : []))).toEqual([3]);
    expect(ben.room.players[0]).toMatchObject({ name: 'Ana', marks: 1, closest: 1 });
    expect(JSON.stringify(ben.frames)).not.toContain(JSON.stringify(ana.seat.board.challenges[0]));
  });

  test.each(LINES.map((line) => [line]))('%j wins and locks the boards', (line) => {
    const [, ana, ben] = playing();
    markAll(ben, line.slice(1));
    expect(ana.room.status).toBe('playing');
    markAll(ben, line.slice(0, 1));
    expect(ana.room).toMatchObject({ status: 'finished', winnerId: ben.id });
    expect(ana.room.result.boards[ben.id]).toEqual(ben.seat.board);
    expect(ana.refusal('mark_square', { squareIndex: 0 })).toBe('ROUND_LOCKED');
  });

  test('five marks that wrap round the edge are no line', () => {
    const [, ana] = playing();
    markAll(ana, [3, 4, 5, 6, 7]);
    expect(ana.room.status).toBe('playing');
  });

  test('the winner or the host can take back a win, and nobody else', () => {
    const [, ana, ben, cy] = playing();
    for (const phone of [ben, ana]) {
      markAll(ben, LINES[0]);
      expect(cy.refusal('take_back_win')).toBe('NOT_HOST');
      phone.must('take_back_win');
      expect(ben.seat.board.marked.slice(0, 5)).toEqual([true, true, true, true, false]);
      expect(cy.room).toMatchObject({ status: 'playing', scores: { 'challenge-bingo': { [ben.id]: 0 } } });
    }
  });

  test('when the tiles run out the closest line wins, and a tie is shared', () => {
    const [, ana, ben, cy] = playing();
    markAll(ana, [0, 7, 14, 16, 23]);
    markAll(ben, [0, 1, 2]);
    markAll(cy, [0, 5, 10]);
    ana.must('end_game');
    expect(ana.room.result).toMatchObject({ winnerIds: [ben.id, cy.id], byLine: false });
  });

  test('a rematch deals unseen challenges, seats the latecomer and refuses the last round’s marks', () => {
    const [table, ana, ben] = playing();
    const eve = table.phone('Eve');
    expect(eve.send('player_join', { name: 'Eve' }).error.message).toBe('This game has already started.');
    eve.must('player_join', { name: 'Eve', wait: true });
    expect(eve.refusal('mark_square', { squareIndex: 0 })).toBe('NOT_SEATED');
    const moment = ben.room.revision;
    markAll(ana, LINES[0]);
    ana.must('play_again');
    expect(eve.seat.board.challenges).toHaveLength(25);
    expect(ben.refusal('mark_square', { squareIndex: 0 }, { moment })).toBe('STALE_MOMENT');
    expect(table.state.games['challenge-bingo'].timesDealt.filter((times) => times === 0)).toEqual([]);
  });

  test('marks made at the same moment all count', () => {
    const [, ...phones] = playing();
    const moment = phones[0].room.revision;
    for (const phone of phones) phone.must('mark_square', { squareIndex: 1 }, { moment });
    expect(phones[0].room.players.map(({ marks }) => marks)).toEqual([1, 1, 1, 1]);
  });

  test('someone who leaves and comes back finds their board', () => {
    const [, , ben] = playing();
    markAll(ben, [12]);
    ben.must('player_leave');
    ben.must('player_join', { name: 'Ben' });
    expect(ben.seat.board.marked[12]).toBe(true);
  });
});
