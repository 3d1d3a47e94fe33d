import type { Season, SeasonLine, SeasonTable } from '#shared/games/poker/season/club.ts';
import { seasonsWith } from '#shared/games/poker/season/standings.ts';
import type { PokerView } from '#shared/games/poker/views/view.ts';
import { nightSoFar } from '../night/night-so-far.ts';
import type { ChartLine } from '../results/chart-lines.ts';

/** Tonight counts once it is over. */
export function seasonsOf(view: PokerView): Season[] {
  const isOver = view.phase === 'ended' || view.tournament?.finished;
  return isOver ? seasonsWith(view.seasons, nightSoFar(view)) : view.seasons;
}

export function bestFirst({ lines }: SeasonTable): SeasonLine[] {
  return lines.toSorted((a, b) => b.net - a.net);
}

/** Each player's running net, night by night, in the order of the standings. */
export function seasonChart(table: SeasonTable): ChartLine[] {
  return bestFirst(table).map((line) => {
    const index = table.lines.indexOf(line);
    const points = table.chart.map(({ after, nets }) => ({ hand: after, amount: nets[index] ?? 0 }));
    const start = { hand: 0, amount: 0 };
    return { playerId: line.playerId, runs: [[start, ...points]], last: points.at(-1) ?? start };
  });
}
