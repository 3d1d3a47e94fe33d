import { placeAmong } from '#app/lib/finale/finale.ts';
import { toMoney } from '#shared/games/poker/bank/money.ts';
import { isUndecided } from '#shared/games/poker/bank/night.ts';
import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
import { corrected } from '#shared/games/poker/night/corrections.ts';
import type { HandRecord, LedgerRecord } from '#shared/games/poker/night/records.ts';
import type { NightRecord } from '#shared/games/poker/state.ts';
import { sumOf } from '#shared/games/poker/sums.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import { standingsOf, type Standing } from '../ledger/standings.ts';
import { hasWon } from './has-won.ts';

/** What more people share than this is nothing to single out. */
const MOST_SHARING = 2;
/** A comeback starts from at least this share of a buy-in down, which is more than a few blinds. */
const LEAST_SETBACK = 0.2;

export type Placed = Standing & { id: PlayerId; place: number };

/** Those who agreed a chop share first place. Empty until the night is decided, and if everyone broke even at cash. */
export function placesIn(night: NightRecord): Placed[] {
  const standings = standingsOf(night).filter(({ placing }) => placing || !night.results);
  const nets = standings.map(({ net }) => net);
  if (isUndecided(night) || (!night.results && nets.every((net) => net === 0))) return [];
  const placed = standings.map((standing) => {
    const { line, placing, net } = standing;
    return {
      ...standing,
      id: line.playerId,
      place: placing?.chopped ? 1 : (placing?.place ?? placeAmong(nets, net)),
    };
  });
  return placed.sort((a, b) => a.place - b.place || b.net - a.net);
}

/** Everything that has the highest measure. */
function leaders<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  const measures = items.map(measure);
  const most = Math.max(...measures);
  return items.filter((_, index) => measures[index] === most);
}

export interface Tally {
  ids: PlayerId[];
  count: number;
}

function most(placed: Placed[], least: number, countFor: (id: PlayerId) => number): Tally | undefined {
  const ids = leaders(
    placed.map(({ id }) => id),
    countFor,
  );
  const count = Math.max(...ids.map(countFor));
  return count >= least && ids.length <= MOST_SHARING && ids.length < placed.length
    ? { ids, count }
    : undefined;
}

/** What the winners of one hand were paid. */
function biggestPot(hands: HandRecord[]): Feats['pot'] {
  const pots = hands.map((hand) => {
    const ids = hand.players.filter((player) => hasWon(hand, player)).map(({ playerId }) => playerId);
    return { ids, chips: sumOf(ids, (id) => winningsOf(hand.awards, id)), hand: hand.number };
  });
  return leaders(pots, ({ chips }) => chips).find(({ chips }) => chips > 0);
}

/** The deepest hole that anyone climbed out of: to break even at cash, or to win a tournament. */
function bestComeback(night: NightRecord, placed: Placed[], hands: HandRecord[]): Feats['comeback'] {
  const { startingStack, chipValue } = night;
  const points = hands.flatMap(({ stacks }) => stacks);
  const climbs = placed
    .filter(({ place, net }) => (startingStack ? place === 1 : net >= 0))
    .flatMap(({ id, line }) => {
      const own = points.filter(({ playerId }) => playerId === id);
      const low = Math.min(...own.map(({ stack, net }) => (startingStack ? Math.max(0, stack) : net)));
      const setback = startingStack ? 1 - low / startingStack : -low / line.boughtIn;
      return setback >= LEAST_SETBACK ? { id, low } : [];
    });
  const [best] = leaders(climbs, ({ low }) => -low);
  return best && chipValue && !startingStack ? { ...best, low: toMoney(best.low, chipValue) } : best;
}

function longestRun(wins: boolean[]): number {
  let run = 0;
  return Math.max(0, ...wins.map((isWin) => (run = isWin ? run + 1 : 0)));
}

export interface Feats {
  pot: { ids: PlayerId[]; chips: number; hand: number } | undefined;
  /** `low` is a tournament's stack in chips, or a cash game's net in the night's unit. */
  comeback: { id: PlayerId; low: number } | undefined;
  hands: Tally | undefined;
  streak: Tally | undefined;
  buyIns: Tally | undefined;
  /** Who multiplied what they put in by the most. */
  bestReturn: Placed | undefined;
}

/** What stands out in a night's own records, as corrected. Anything too ordinary to mention is left out. */
export function featsOf(
  night: NightRecord,
  records: readonly HandRecord[],
  entries: readonly LedgerRecord[],
): Feats {
  const placed = placesIn(night);
  const hands = records
    .filter(({ reason }) => reason !== 'owner_cancelled')
    .map((hand) => corrected(hand, night.corrections));
  const winsOf = (id: PlayerId): boolean[] =>
    hands.map((hand) => hand.players.some((player) => player.playerId === id && hasWon(hand, player)));
  // A tournament's top-up is its add-on.
  const purchases = entries.filter(
    ({ type, chips }) =>
      chips > 0 && (type === 'buy-in' || type === 'rebuy' || (type === 'top-up' && !night.results)),
  );
  const ahead = placed.filter(({ net, paidIn, shortfall }) => net > 0 && paidIn > 0 && shortfall === 0);
  return {
    pot: biggestPot(hands),
    comeback: bestComeback(night, placed, hands),
    hands: most(placed, 2, (id) => winsOf(id).filter(Boolean).length),
    streak: most(placed, 3, (id) => longestRun(winsOf(id))),
    buyIns: most(placed, 2, (id) => purchases.filter(({ playerId }) => playerId === id).length),
    bestReturn: leaders(ahead, ({ net, paidIn }) => net / paidIn)[0],
  };
}
