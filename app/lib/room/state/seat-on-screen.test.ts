import { expect, test } from 'vitest';
import { followRoom, pickSeat } from './seat-on-screen.ts';

const room = (seats, changes = {}) => ({
  game: 'number-bingo',
  stage: 'playing',
  waitingOn: ['ana'],
  you: { playerId: 'dee', seats: Object.fromEntries(seats.map((id) => [id, {}])) },
  ...changes,
});
const BOTH = ['dee', 'cy'];
const cyLooking = (changes) => ({ ...pickSeat(followRoom(null, room(BOTH, changes)), 'cy'), cover: null });

test('a phone with one seat is never covered', () => {
  const joined = followRoom(followRoom(null, room([])), room(['dee']));
  expect(followRoom(joined, room(['dee'], { stage: 'lobby' }))).toMatchObject({ id: 'dee', cover: null });
});

test.each([
  ['nothing changes', room(BOTH), 'cy', null],
  ['the turn moves between other phones', room(BOTH, { waitingOn: ['ben'] }), 'cy', null],
  ['the turn comes to the other seat', room(BOTH, { waitingOn: ['dee'] }), 'dee', 'passed'],
  ['a new round is dealt', room(BOTH, { stage: 'lobby' }), 'cy', 'passed'],
  ['the game is switched', room(BOTH, { game: 'poker' }), 'cy', 'passed'],
  ['his seat leaves the phone', room(['dee']), 'dee', 'lost'],
])('Cy is looking at Dee’s phone, and %s', (_, next, id, cover) => {
  expect(followRoom(cyLooking(), next)).toMatchObject({ id, cover });
});

test('when Cy’s turn ends, Dee’s seat comes back covered', () => {
  expect(followRoom(cyLooking({ waitingOn: ['cy'] }), room(BOTH))).toMatchObject({
    id: 'dee',
    cover: 'passed',
  });
});

test('a cover stays until it is lifted', () => {
  const lost = followRoom(cyLooking(), room(['dee']));
  expect(followRoom(lost, room(['dee'], { waitingOn: ['dee'] })).cover).toBe('lost');
});
