import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { areRebuysOpen } from '../ledger/entry.ts';
import { openLine, recordEntry, totalBoughtIn } from '../ledger/ledger.ts';
import { inHand } from '../lookups.ts';
import { fact } from '../../../text/fact.ts';
import { placingsOf, prizesFor, type Prizes } from './prizes.ts';
import { amountFact, toMoney, type ChipValue } from '../bank/money.ts';
import type { Placing } from '../bank/night.ts';
import type { Poker, Seat, Tournament } from '../state.ts';
import { apportion, sum, sumOf } from '../sums.ts';

/** What a player takes from a chop: money where the table has a chip value, or chips. */
type Agreed = { playerId: PlayerId } & ({ money: number } | { amount: number });

function survivors(game: Poker): Seat[] {
  return game.seats.filter((seat) => seat.stack > 0 || inHand(game, seat.id));
}

export function prizesOf(game: Poker, { payouts }: Tournament): Prizes {
  const { chipValue } = game.settings;
  const shared = (pool: number): number[] => prizesFor(pool, payouts, game.ledger.length);
  const pool = totalBoughtIn(game);
  return { chips: shared(pool), money: chipValue && shared(toMoney(pool, chipValue)) };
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
    for (const id of tied) context.announce(fact('poker.isOut', id));
  }
}

export function placingsSoFar(game: Poker, tournament: Tournament): Placing[] {
  return placingsOf(tournament.out.toReversed(), prizesOf(game, tournament), survivors(game).length + 1);
}

/** Each gets exactly what was agreed, and its like in the other unit. */
function chopped(placings: Placing[], shares: Agreed[], value: ChipValue | null): Placing[] {
  const chipsLeft = sumOf(placings, ({ prize }) => prize);
  const moneyLeft = sumOf(placings, ({ money }) => money ?? 0);
  const isInMoney = value !== null && moneyLeft > 0 && shares.some((share) => 'money' in share);
  const agreed = placings.map((placing) => {
    const share = shares.find(({ playerId }) => playerId === placing.playerId);
    if (!share) return NaN;
    if ('money' in share) return isInMoney ? share.money : NaN;
    return isInMoney ? NaN : share.amount;
  });
  if (shares.length !== placings.length || sum(agreed) !== (isInMoney ? moneyLeft : chipsLeft)) {
    const total = amountFact(chipsLeft, isInMoney ? moneyLeft : null, value);
    refuse('INVALID_CHOP', fact('poker.invalidChop', total));
  }
  const chips = apportion(chipsLeft, agreed);
  const money = value && apportion(moneyLeft, agreed);
  return placings.map((placing, index) => ({
    ...placing,
    prize: chips[index] ?? 0,
    money: money?.[index] ?? null,
    ...(placings.length > 1 && { chopped: true as const }),
  }));
}

/** Everyone hands in their chips and cashes out their prize. With more than one player left, that takes a chop. */
export function finishTournament(
  game: Poker,
  tournament: Tournament,
  context: GameContext,
  shares?: Agreed[],
): void {
  const stacks = new Map(survivors(game).map(({ id, stack }) => [id, stack]));
  if (!shares && stacks.size > 1) refuse('TOURNAMENT_RUNNING', fact('poker.playTournamentOut'));
  const byStack = rankedBy([...stacks.keys()], (id) => stacks.get(id) ?? 0);
  const top = placingsOf(byStack, prizesOf(game, tournament), 1);
  const { chipValue } = game.settings;
  const results = [...(shares ? chopped(top, shares, chipValue) : top), ...placingsSoFar(game, tournament)];
  for (const seat of game.seats) Object.assign(seat, { stack: 0, requestedChips: 0 });
  for (const { playerId, place, prize, money, chopped: isAgreed } of results) {
    openLine(game, playerId).cashedOut = prize;
    if (prize === 0 && !money) continue;
    recordEntry(game, { type: 'prize', playerId, chips: prize, money }, context);
    context.log(
      isAgreed
        ? fact('poker.takes', playerId, amountFact(prize, money, chipValue))
        : fact('poker.winsPrize', playerId, place, amountFact(prize, money, chipValue)),
    );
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
