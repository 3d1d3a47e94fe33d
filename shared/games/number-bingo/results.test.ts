import { assert, integer, property } from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../tests/support/random.ts';
import { shuffled } from '../../random.ts';
import { NUMBERS } from './card.ts';
import { numberBingo } from './game.ts';

/** After how many calls a card has five lines, worked out without the game's own table of lines. */
function callsToWin(card, order) {
  const five = [0, 1, 2, 3, 4];
  const doneAt = (place) => Math.max(...five.map((step) => order.indexOf(card[place(step)]) + 1));
  const straight = five.flatMap((n) => [doneAt((step) => 5 * n + step), doneAt((step) => 5 * step + n)]);
  return [...straight, doneAt((step) => 6 * step), doneAt((step) => 4 * step + 4)].sort((a, b) => a - b)[4];
}

/** The rules alone, without a room, which is what makes thousands of games quick. */
function newGame(ids, random) {
  const quiet = () => {};
  const people = Object.fromEntries(ids.map((id) => [id, { awaySince: null }]));
  const table = {
    people,
    random,
    now: 0,
    notify: quiet,
    log: quiet,
    announce: quiet,
    newMoment: quiet,
  };
  const game = numberBingo.create();
  for (const id of ids) numberBingo.on.join(game, { id }, table);
  const run = (type, payload, seat) =>
    numberBingo.commands[type].run(game, payload, { seat, is: () => true }, table);
  run('start_game', {});
  return { game, table, run };
}

test('3,000 games end on the right call with the right winners, whoever skips, leaves or presses', async () => {
  const reasons = { winner: 0, draw: 0 };
  await assert(
    property(integer({ min: 2, max: 8 }), integer(), (players, seed) => {
      const random = seededRandom(seed);
      const ids = NUMBERS.slice(0, players).map((number) => `p${number}`);
      const { game, table, run } = newGame(ids, random);
      const order = shuffled(NUMBERS, random);
      while (game.resultAt === null) {
        const onTurn = game.seated[game.turnIndex];
        const luck = random();
        if (luck < 0.05) run('skip_turn', {}, 'p1');
        else if (luck < 0.07 && game.seated.length > 2) {
          numberBingo.on.leave(game, shuffled(game.seated, random)[0], 'voluntary', table);
        } else run('call_number', { number: order[game.calls.length] }, onTurn);
      }

      const needed = game.seated.map((id) => callsToWin(game.cards[id], order));
      const winnerIds = game.seated.filter((_, seat) => needed[seat] === Math.min(...needed));
      if (random() < 0.5) run('declare_winner', {}, shuffled(winnerIds, random)[0]);
      else numberBingo.on.deadline(game, table);
      const reason = winnerIds.length === 1 ? 'winner' : 'draw';
      expect([game.calls.length, game.result]).toEqual([Math.min(...needed), { winnerIds, reason }]);
      reasons[reason]++;
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(Math.min(reasons.winner, reasons.draw)).toBeGreaterThan(500);
});
