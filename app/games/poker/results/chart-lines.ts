import { toMoney } from '#shared/games/poker/bank/money.ts';
import type { LedgerLine } from '#shared/games/poker/bank/night.ts';
import { corrected } from '#shared/games/poker/night/corrections.ts';
import type { NightRecord } from '#shared/games/poker/state.ts';
import type { HandRecord } from '#shared/games/poker/night/records.ts';
import type { PlayerId } from '#shared/protocol/view.ts';

/** More points than this would only blur a line's dashes on a phone. */
const POINTS_PER_LINE = 100;

export type Measure = 'stack' | 'net';

export interface Point {
  hand: number;
  amount: number;
}

export interface ChartLine {
  playerId: PlayerId;
  /** One for each stay at the table. */
  runs: Point[][];
  last: Point;
}

/** Everyone's chips after each finished hand, highest finisher first. A long night is thinned, keeping each run's ends. */
export function chartLines(records: readonly HandRecord[], measure: Measure): ChartLine[] {
  const hands = records.filter(({ reason }) => reason !== 'owner_cancelled');
  const lines = new Map<PlayerId, ChartLine>();
  // A correction can take more than a stack had left.
  const pointAt = (hand: number, amount: number): Point => ({
    hand,
    amount: measure === 'stack' ? Math.max(0, amount) : amount,
  });
  for (const { number, stacks, players } of hands) {
    for (const { playerId, [measure]: amount } of stacks) {
      const point = pointAt(number, amount);
      const line = lines.get(playerId) ?? { playerId, runs: [], last: point };
      if (line.last.hand !== number - 1) {
        const dealt = players.find((player) => player.playerId === playerId);
        line.runs.push([pointAt(number - 1, amount - (dealt ? dealt.after - dealt.before : 0))]);
      }
      line.runs.at(-1)?.push(point);
      line.last = point;
      lines.set(playerId, line);
    }
  }
  const step = Math.ceil(hands.length / POINTS_PER_LINE);
  const thinned = (run: Point[]): Point[] =>
    run.filter(({ hand }, index) => hand % step === 0 || index === 0 || index === run.length - 1);
  return [...lines.values()]
    .map((line) => ({ ...line, runs: line.runs.map(thinned) }))
    .sort((a, b) => b.last.amount - a.last.amount);
}

/** The stack that someone has now, or had when they cashed out. */
function latestStack(
  line: LedgerLine,
  hands: readonly HandRecord[],
  night: NightRecord,
  isSeated: boolean,
): number {
  const onTable = line.net + line.boughtIn - line.cashedOut;
  const seats = hands.flatMap(({ stacks }) => stacks);
  const last = seats.findLast(({ playerId }) => playerId === line.playerId);
  if (isSeated || onTable > 0 || !last) return onTable;
  return Math.max(0, night.results ? last.stack : last.stack + line.net - last.net);
}

/**
 * A night's chart. Nets are in money where there is a chip value. Each line ends at the ledger's own figure,
 * one step on if chips have moved since the player's last hand. `seated` are those who are still playing it.
 */
export function nightChart(
  night: NightRecord,
  records: readonly HandRecord[],
  measure: Measure,
  seated: readonly PlayerId[] = [],
): ChartLine[] {
  const hands = records.map((hand) => corrected(hand, night.corrections));
  const drawn = chartLines(hands, measure);
  const value = measure === 'net' ? night.chipValue : null;
  const priced = ({ hand, amount }: Point): Point => ({
    hand,
    amount: value ? toMoney(amount, value) : amount,
  });
  const lines = night.ledger.map((line): ChartLine => {
    const { playerId } = line;
    const chips = measure === 'net' ? line.net : latestStack(line, hands, night, seated.includes(playerId));
    const start = { hand: night.handsPlayed, amount: measure === 'net' ? 0 : chips };
    const { runs, last } = drawn.find((other) => other.playerId === playerId) ?? {
      runs: [[start]],
      last: start,
    };
    const end = {
      hand: last.hand + (chips === last.amount ? 0 : 1),
      amount: value ? (line.money ?? 0) : chips,
    };
    const earlier = runs.slice(0, -1).map((run) => run.map(priced));
    const latest = runs.at(-1)?.filter(({ hand }) => hand < end.hand) ?? [];
    return { playerId, runs: [...earlier, [...latest.map(priced), end]], last: end };
  });
  return lines.sort((a, b) => b.last.amount - a.last.amount);
}

/** A few round numbers that take in every amount. */
export function ticksFor(amounts: readonly number[]): number[] {
  const least = Math.min(...amounts);
  const most = Math.max(least + 1, ...amounts);
  const rough = Math.max(1, (most - least) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Moves labels, given top first, until they are `gap` apart and none is below `bottom`. */
export function spreadOut(wanted: readonly number[], gap: number, bottom: number): number[] {
  let above = -Infinity;
  return wanted.map((y, index) => {
    above = Math.min(Math.max(y, above + gap), bottom - gap * (wanted.length - 1 - index));
    return above;
  });
}
