import { MINUTE_MS } from '../../protocol/limits.ts';

export const POKER_LIMITS = {
  fewestPlayers: 2,
  seats: 10,
  playersWithRealChips: 100,
  /** Bought in one night. Times `moneyPerChip`, it is still an exact number. */
  chips: 10_000_000_000,
  /** In the currency's smallest unit. */
  moneyPerChip: 100_000,
  levels: 60,
  levelMinutes: 240,
  /** Kept in a hand's record. The log has every move. */
  movesPerHand: 300,
  /** The search for the fewest payments doubles with each person. */
  peopleSettledExactly: 15,
  paymentsPerNight: 200,
  correctionsPerNight: 50,
  /** Earlier nights that every phone is sent. The rest are fetched from history, once they are paid. */
  nightsInView: 4,
  /** Older nights that stay in view for their debts. Past this, the oldest's debts join the next night's. */
  unpaidNightsInView: 8,
  seasonsKept: 4,
  seasonChartPoints: 24,
  costsPerNight: 20,
  /** In the currency's smallest unit. */
  costMoney: 10_000_000_000,
  peoplePerCost: 100,
  titleCharacters: 40,
  payToCharacters: 200,
  boards: 2,
  runs: 3,
  /** The most bets in a round that a fixed limit can be capped at. */
  cap: 20,
  fewestInMix: 2,
  gamesInMix: 24,
  houseGames: 12,
  houseRounds: 8,
  houseNameCharacters: 24,
  houseRoundCharacters: 60,
  emptySeatMs: 10 * MINUTE_MS,
};
