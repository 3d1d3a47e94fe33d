import assert from 'node:assert/strict';
import { nightChart } from '#app/games/poker/results/chart-lines.ts';

/** The Stacks chart against the Hands spreadsheet's rows and, tonight, the table. */
export function checkStackChart(night, hands, handRows, view) {
  const isPlaying = night.night === view.night && view.phase !== 'ended' && !view.tournament?.finished;
  const lines = nightChart(night, hands, 'stack', isPlaying ? view.seated : []);
  const expectStack = (drawn, stack, id) =>
    assert.equal(drawn, Number(stack), `The Stacks chart has ${drawn} for ${id}, not ${stack}`);
  for (const { playerId, runs, last } of lines) {
    const points = runs.flat();
    assert(
      points.every(({ amount }) => amount >= 0),
      'The Stacks chart goes below zero',
    );
    const seat = isPlaying && !view.handId && view.players.find(({ id }) => id === playerId);
    if (seat) expectStack(last.amount, seat.stack, playerId);
    for (const row of handRows.filter(
      ({ player, outcome }) => player === playerId && outcome !== 'cancelled',
    )) {
      const number = Number(row.hand);
      // Between a mistake and its correction, the spreadsheet has the stacks that were really played.
      const isMoved = night.corrections.some(
        (made) => made.number < number && number <= made.afterHand && made.changes[playerId],
      );
      if (!isMoved) expectStack(points.find(({ hand }) => hand === number).amount, row.after, playerId);
      if (number === 1) expectStack(points[0].amount, row.before, playerId);
    }
  }
}
