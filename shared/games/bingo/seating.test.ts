import { describe, expect, test } from 'vitest';
import { roomWith } from '../../../tests/support/test-room.ts';
import { prospectOf } from '../../protocol/prospect.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal', 'Ivy'];

describe.each(['challenge-bingo', 'number-bingo'])('%s', (game) => {
  test('only as many latecomers are promised the next round as will be in it', () => {
    const [table, ana] = roomWith(game, NAMES.slice(0, 2));
    ana.must('start_game', { shortHanded: true });
    const late = NAMES.slice(2).map((name) => table.player(name));
    const ivy = late.at(-1);
    expect(late.map(({ id }) => prospectOf(ana.room, id))).toEqual([...Array(6).fill('next'), 'queue']);
    expect(prospectOf(ana.room, null)).toBe('queue');

    ana.must('switch_game', { game: 'poker' });
    ana.must('switch_game', { game });
    expect(ana.room).toMatchObject({ openings: 0, waiting: [ivy.id] });
    late[0].must('player_leave');
    expect(ana.room.seated).toContain(ivy.id);
  });

  test('the table grows to eight for players whom the host adds', () => {
    const [, ana] = roomWith(game, ['Ana']);
    for (const name of NAMES.slice(1)) ana.must('add_player', { name });
    expect(ana.room).toMatchObject({ tableSize: 8, waiting: ['p9'] });
  });
});

test('“Play with 2” leaves the other seats for later friends', () => {
  const [table, ana] = roomWith('challenge-bingo', ['Ana', 'Ben']);
  ana.must('start_game', { shortHanded: true });
  ana.must('end_game');
  ana.must('open_lobby');
  table.phone('Cy').must('player_join', { name: 'Cy' });
  expect(ana.room).toMatchObject({ tableSize: 4, seated: ['p1', 'p2', 'p3'] });
});

test('the seat of someone who may come back to their board is promised to nobody else', () => {
  const [table, ana, ben] = roomWith('challenge-bingo', NAMES.slice(0, 8));
  ana.must('set_table_size', { size: 8 });
  ana.must('start_game');
  const ivy = table.player('Ivy');
  ben.must('player_leave');
  expect(prospectOf(ivy.room, ivy.id)).toBe('queue');
  expect(ivy.send('mark_square', { squareIndex: 0 }).error.message).toBe(
    'You are not playing in this round.',
  );
});
