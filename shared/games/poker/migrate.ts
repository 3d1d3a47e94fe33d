import type { GameRecord } from '../../protocol/messages.ts';
import type { ChipValue } from './bank/money.ts';
import type { LedgerLine, Payment, PaymentMade, Placing } from './bank/night.ts';
import { entryFees, settle } from './bank/reckon.ts';
import type { LedgerRecord } from './night/records.ts';
import { NO_TOTALS, withNight } from './bank/totals.ts';
import { seatingFromFormat1, type SeatingFormat1 } from './seating/migrate.ts';
import { newPoker, type Hand, type NightRecord, type Poker, type Tournament } from './state.ts';
import { PLAIN_GAME, type Limit } from './variants/variants.ts';
import { newClub } from './season/club.ts';
import { seasonsWith } from './season/standings.ts';

type Placing1 = Omit<Placing, 'money' | 'chopped'>;
type Tournament1 = Omit<Tournament, 'results' | 'cashValue'> & { results: Placing1[] | null };
type Hand1 = Omit<
  Hand,
  'game' | 'stakes' | 'needsOpener' | 'fullBets' | 'fullBetTo' | 'mayRunAgain' | 'runs'
> & { potLimit: boolean };
type Format1 = SeatingFormat1 &
  Pick<Poker, 'lastHand' | 'handsPlayed' | 'night' | 'ended' | 'ledger' | 'settlement'> & {
    settings: Pick<Poker['settings'], 'potLimit' | 'buyIn' | 'chipValue'>;
    hand: Hand1 | null;
    tournament: Tournament1 | null;
  };

interface Night1 {
  night: number;
  handsPlayed: number;
  chipValue: ChipValue | null;
  ledger: LedgerLine[];
  settlement: Payment[];
  results: Placing1[] | null;
}

/** Format 1 kept only each person's total in the state, and the payments themselves in history. */
function paymentsOf(night: number, value: ChipValue | null, records: GameRecord[]): PaymentMade[] {
  return records.flatMap(({ kind, data }, index) => {
    const entry = data as LedgerRecord;
    if (kind !== 'ledger' || entry.type !== 'payment' || entry.night !== night) return [];
    const { playerId: from, to, chips: amount, money } = entry;
    // The chip value could be removed only once the payments in money had cancelled out.
    if (money !== null && !value) return [];
    const chipValue = money === null ? null : value;
    return [{ id: `r${index}`, night, at: null, from, to, amount, money, chipValue }];
  });
}

/** The prizes that give each player the net they were shown. */
function priced(results: Placing1[], ledger: LedgerLine[], value: ChipValue | null): Placing[] {
  const fees = value ? entryFees({ ledger }, value) : [];
  return results.map((placing) => {
    const index = ledger.findIndex(({ playerId }) => playerId === placing.playerId);
    return { ...placing, money: value && Math.max(0, (ledger[index]?.money ?? 0) + (fees[index] ?? 0)) };
  });
}

function earlierNight(old: Night1, records: GameRecord[]): NightRecord {
  const { ledger, chipValue, results } = old;
  const since = records.slice(records.findIndex(({ data }) => data === old));
  const tickedSince = paymentsOf(old.night, chipValue, since);
  const night: NightRecord = {
    ...structuredClone(old),
    closedAt: null,
    startingStack: results && Math.min(...ledger.map(({ boughtIn }) => boughtIn)),
    results: results && priced(results, ledger, chipValue),
    payments: paymentsOf(old.night, chipValue, records),
    settlement: old.settlement.filter(
      (due) => !tickedSince.some(({ from, to }) => from === due.from && to === due.to),
    ),
    extras: [],
    corrections: [],
  };
  settle(night);
  return night;
}

function tournamentOf({ settings: { chipValue, buyIn }, ledger }: Format1, old: Tournament1): Tournament {
  const results = old.results && priced(old.results, ledger, chipValue);
  const stillIn = results?.filter(({ playerId }) => !old.out.flat().includes(playerId)) ?? [];
  if (stillIn.length > 1) for (const placing of stillIn) placing.chopped = true;
  // The cash game's own price was not kept, so its buy-in costs what the entry does.
  const isEntryPrice = chipValue?.chips === old.startingStack;
  return { ...old, results, cashValue: isEntryPrice ? { ...chipValue, chips: buyIn } : chipValue };
}

function limitOf(potLimit: boolean): Limit {
  return potLimit ? 'pot-limit' : 'no-limit';
}

/** Format 1 dealt only hold'em. */
function handOf({ potLimit, ...hand }: Hand1): Hand {
  const { bigBlind } = hand.blinds;
  return {
    ...hand,
    game: { ...PLAIN_GAME, limit: limitOf(potLimit) },
    stakes: { smallBet: bigBlind, bigBet: bigBlind, cap: null, bringIn: 0 },
    needsOpener: false,
    fullBets: 0,
    fullBetTo: 0,
    mayRunAgain: false,
    runs: 1,
  };
}

export function fromFormat1(stored: Format1, readRecords: () => GameRecord[]): Poker {
  const records = readRecords();
  const ended = records.filter(({ kind }) => kind === 'night').map(({ data }) => data as Night1);
  const latest = new Map(ended.filter(({ night }) => night < stored.night).map((old) => [old.night, old]));
  const earlier = [...latest.values()].map((old) => earlierNight(old, records));
  const club = newClub();
  const defaults = newPoker();
  return {
    ...defaults,
    ...seatingFromFormat1(stored),
    settings: { ...defaults.settings, ...stored.settings, limit: limitOf(stored.settings.potLimit) },
    hand: stored.hand && handOf(stored.hand),
    tournament: stored.tournament && tournamentOf(stored, stored.tournament),
    payments: paymentsOf(stored.night, stored.settings.chipValue, records),
    corrections: [],
    extras: [],
    earlier,
    club: { ...club, seasons: earlier.reduce(seasonsWith, club.seasons) },
    totals: earlier.reduce(withNight, NO_TOTALS),
  };
}
