import { isSameCurrency, unitOf } from '../bank/money.ts';
import { isUndecided } from '../bank/night.ts';
import { POKER_LIMITS } from '../limits.ts';
import type { NightRecord } from '../state.ts';
import type { Season, SeasonTable } from './club.ts';

/** A night that was called off before anything happened is nobody's night played. */
function wasPlayed(night: NightRecord): boolean {
  const { handsPlayed, results, ledger } = night;
  return !isUndecided(night) && (handsPlayed > 0 || results !== null || ledger.some(({ net }) => net !== 0));
}

function tableWith(table: SeasonTable, { ledger, results }: NightRecord): SeasonTable {
  const lines = table.lines.map((line) => ({ ...line }));
  for (const { playerId, net: chips, money } of ledger) {
    const net = money ?? chips;
    const placing = results?.find((one) => one.playerId === playerId);
    const wins = placing?.place === 1 && !placing.chopped ? 1 : 0;
    const line = lines.find((one) => one.playerId === playerId);
    if (!line) {
      lines.push({ playerId, net, nights: 1, bestNight: net, wins });
      continue;
    }
    line.net += net;
    line.nights += 1;
    line.bestNight = Math.max(line.bestNight, net);
    line.wins += wins;
  }
  const nights = table.nights + 1;
  // The gap doubles, so the points that it asks for are ones that were kept.
  const gap = 2 ** Math.max(0, Math.ceil(Math.log2(nights / POKER_LIMITS.seasonChartPoints)));
  const chart = [
    ...table.chart.filter(({ after }) => after % gap === 0),
    { after: nights, nets: lines.map(({ net }) => net) },
  ];
  return { unit: table.unit, nights, lines, chart };
}

/** The seasons once a night that is over has been counted in the one that it belongs to. */
export function seasonsWith(seasons: Season[], night: NightRecord): Season[] {
  if (!wasPlayed(night)) return seasons;
  const its = seasons.findLast(({ firstNight }) => firstNight <= night.night);
  const unit = unitOf(night.chipValue);
  return seasons.map((season) => {
    if (season !== its) return season;
    const same = season.tables.find((table) => isSameCurrency(table.unit, unit));
    const table = tableWith(same ?? { unit, nights: 0, lines: [], chart: [] }, night);
    return { ...season, tables: [...season.tables.filter((other) => other !== same), table] };
  });
}
