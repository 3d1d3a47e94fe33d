import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { areRebuysOpen } from '../bank/entry.ts';
import { openLine, recordEntry, totalBoughtIn } from '../bank/ledger.ts';
import { inHand } from '../lookups.ts';
import { placingsOf, prizesFor, type Share } from './prizes.ts';
import type { Placing, Poker, Seat, Tournament } from '../state.ts';
import { sum, sumOf } from '../sums.ts';

function survivors(game: Poker): Seat[] {
  return game.seats.filter((seat) => seat.stack > 0 || inHand(game, seat.id));
}

export function prizesOf(game: Poker, { payouts }: Tournament): number[] {
  return prizesFor(totalBoughtIn(game), payouts, game.ledger.length);
}

/** Most chips first, with equal stacks tied. */
function rankedBy(ids: PlayerId[], chipsOf: (id: PlayerId) => number): PlayerId[][] {
  const amounts = [...new Set(ids.map(chipsOf))].sort((a, b) => b - a);
  return amounts.map((chips) => ids.filter((id) => chipsOf(id) === chips));
}

/** Notes who has gone out, ranked by what they started the hand with, and who has bought back in. */
export function updateFinishingOrder(
  game: Poker,
  context: GameContext,
  hand: { playerId: PlayerId; before: number }[] = [],
): void {
  const { tournament } = game;
  if (!tournament?.started || tournament.results) return;
  const alive = survivors(game).map(({ id }) => id);
  const wereOut = tournament.out.flat();
  if (wereOut.some((id) => alive.includes(id))) {
    const stillOut = tournament.out.map((tied) => tied.filter((id) => !alive.includes(id)));
    tournament.out = stillOut.filter((tied) => tied.length > 0);
  }
  const fallen = game.ledger
    .map(({ playerId }) => playerId)
    .filter((id) => ![...alive, ...wereOut].includes(id));
  const startedWith = (id: PlayerId): number => hand.find(({ playerId }) => playerId === id)?.before ?? 0;
  for (const tied of rankedBy(fallen, startedWith).reverse()) {
    tournament.out.push(tied);
    for (const id of tied) context.announce(`${context.nameOf(id)} is out.`);
  }
}

export function placingsSoFar(game: Poker, tournament: Tournament): Placing[] {
  return placingsOf(tournament.out.toReversed(), prizesOf(game, tournament), survivors(game).length + 1);
}

function chopped(placings: Placing[], shares: Share[]): Placing[] {
  const prizeMoney = sumOf(placings, ({ prize }) => prize);
  const agreed = placings.map((placing) => ({
    ...placing,
    prize: shares.find(({ playerId }) => playerId === placing.playerId)?.amount ?? NaN,
  }));
  if (shares.length !== placings.length || sum(agreed.map(({ prize }) => prize)) !== prizeMoney) {
    refuse('INVALID_CHOP', `Give each player still in a share, adding up to ${prizeMoney}.`);
  }
  return agreed;
}

/** Everyone hands in their chips and cashes out their prize. With more than one player left, that takes a chop. */
export function finishTournament(
  game: Poker,
  tournament: Tournament,
  context: GameContext,
  shares?: Share[],
): void {
  const stacks = new Map(survivors(game).map(({ id, stack }) => [id, stack]));
  if (!shares && stacks.size > 1) refuse('TOURNAMENT_RUNNING', 'Play the tournament out, or agree a chop.');
  const byStack = rankedBy([...stacks.keys()], (id) => stacks.get(id) ?? 0);
  const top = placingsOf(byStack, prizesOf(game, tournament), 1);
  const results = [...(shares ? chopped(top, shares) : top), ...placingsSoFar(game, tournament)];
  for (const seat of game.seats) Object.assign(seat, { stack: 0, requestedChips: 0 });
  for (const { playerId, place, prize } of results) {
    openLine(game, playerId).cashedOut = prize;
    if (prize === 0) continue;
    recordEntry(game, { type: 'prize', playerId, chips: prize }, context);
    context.log(`${context.nameOf(playerId)} finishes in place ${place} and wins ${prize}.`);
  }
  tournament.results = results;
  game.queue = [];
}

/** While someone at the table may still rebuy, the last player standing has not won yet. */
export function finishIfDecided(game: Poker, context: GameContext): void {
  const { tournament } = game;
  if (game.hand || !tournament?.started || tournament.results || survivors(game).length > 1) return;
  const mayReturn = (seat: Seat): boolean =>
    seat.stack === 0 && (seat.requestedChips > 0 || areRebuysOpen(tournament));
  if (!game.seats.some(mayReturn)) finishTournament(game, tournament, context);
}
