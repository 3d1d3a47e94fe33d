import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { reckon } from '../bank/reckon.ts';
import { isNightOver, lineOf, seatOf } from '../lookups.ts';
import type { NightRecord, Poker, Tournament } from '../state.ts';
import { sum, sumOf } from '../sums.ts';

export function netOf(game: Poker, id: PlayerId): number {
  const seat = seatOf(game, id);
  const line = lineOf(game, id);
  return (seat ? seat.stack + seat.pendingChips : 0) + (line ? line.cashedOut - line.boughtIn : 0);
}

export function isConserved(game: Poker): boolean {
  const { seats, hand, ledger } = game;
  const behind = new Map(hand?.players.map(({ id, stack }) => [id, stack]));
  const piles = [
    ...seats.map(({ id, stack }) => behind.get(id) ?? stack),
    ...(hand?.players.map(({ bet }) => bet) ?? []),
    ...(hand?.pots.map(({ amount }) => amount) ?? []),
    ...seats.map(({ pendingChips }) => pendingChips),
  ];
  const bought = sumOf(ledger, ({ boughtIn, cashedOut }) => boughtIn - cashedOut);
  const afterCancelling = sumOf(seats, ({ stack, pendingChips }) => stack + pendingChips);
  const areWhole = piles.every((chips) => Number.isInteger(chips) && chips >= 0);
  // Nobody sees real chips change hands, so they need add up only once the night is over.
  if (game.settings.chips === 'real' && !isNightOver(game)) return areWhole;
  return areWhole && sum(piles) === bought && afterCancelling === bought;
}

type Tonight = Pick<
  Poker,
  | 'night'
  | 'handsPlayed'
  | 'ended'
  | 'settings'
  | 'ledger'
  | 'payments'
  | 'extras'
  | 'settlement'
  | 'corrections'
> & { tournament: Pick<Tournament, 'started' | 'startingStack' | 'results'> | null };

/** The night as the bank sees it. Its lists are the game's own, not copies. */
export function tonightOf(game: Tonight): NightRecord {
  const { night, handsPlayed, settings, ledger, payments, extras, settlement, corrections, tournament } =
    game;
  const isCalledOff = game.ended && !tournament?.started;
  return {
    night,
    handsPlayed,
    closedAt: null,
    chipValue: settings.chipValue,
    ledger,
    startingStack: tournament && !isCalledOff ? tournament.startingStack : null,
    results: tournament?.results ?? null,
    payments,
    extras,
    settlement,
    corrections,
  };
}

/** Brings the nets and the settlement up to date. */
export function reckonTonight(game: Poker, context: GameContext): void {
  for (const line of game.ledger) {
    const net = netOf(game, line.playerId);
    if (net !== line.net) Object.assign(line, { net, money: null });
  }
  const night = tonightOf(game);
  reckon(night);
  if (JSON.stringify(night.settlement) === JSON.stringify(game.settlement)) return;
  game.settlement = night.settlement;
  context.newMoment('settlement');
}

export function recordTonight(game: Poker, context: GameContext): void {
  reckonTonight(game, context);
  context.record('night', tonightOf(game));
}
