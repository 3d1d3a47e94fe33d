import { toCsv, type Cell } from '#app/lib/csv.ts';
import { gameTitle, streetName } from '#shared/games/poker/variants/names.ts';
import { isUndecided, type Night } from '#shared/games/poker/bank/night.ts';
import type { HandRecord, LedgerEntry } from '#shared/games/poker/night/records.ts';
import { corrected } from '#shared/games/poker/night/corrections.ts';
import type { Move, NightRecord } from '#shared/games/poker/state.ts';
import { stakesUnit } from '#shared/games/poker/bank/stakes.ts';
import type { Currency } from '#shared/currency.ts';
import { chipsIn } from '../amounts.ts';
import { entriesOf } from '../ledger/entries.ts';
import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
import { hasWon } from './has-won.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import { asPayments, extrasOf } from '#shared/games/poker/bank/extras.ts';
import type { Fact } from '#shared/text/fact.ts';
import { cellFor, headingsOf } from './spreadsheet-words.ts';

type NameOf = (id: PlayerId) => string;

/** Sweden writes "2027-01-02 21:30:00", which spreadsheets everywhere read as a time. */
const localTime = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' });

const unitOf = (night: Night): Currency | null => stakesUnit(night.chipValue, night.startingStack !== null);

/** Every entry in order, then each player's net, shared costs and carried debts, and the payments still due. */
export function ledgerCsv(night: Night, records: (LedgerEntry & { at: number })[], nameOf: NameOf): string {
  const { ledger, settlement, chipValue: value } = night;
  // Where the stakes are in money, no screen speaks of chips.
  const amounts = (chips: number | null, money: number | null): Cell[] =>
    value && money !== null
      ? [unitOf(night) ? null : chips, money / 10 ** value.decimals, value.currency]
      : [chips, null, null];

  const nets = isUndecided(night) ? [] : ledger;
  return toCsv([
    headingsOf('ledger'),
    ...entriesOf(night, records).map(({ entry, at, money }) => [
      at && localTime.format(at),
      nameOf(entry.playerId),
      cellFor(entry.type),
      'to' in entry ? nameOf(entry.to) : null,
      ...amounts(entry.chips, money),
    ]),
    ...nets.map(({ playerId, net, money }) => [
      null,
      nameOf(playerId),
      cellFor('net'),
      null,
      ...amounts(net, money),
    ]),
    ...extrasOf(night).flatMap((extra) =>
      (extra.type === 'cost' ? asPayments(extra) : [extra]).map(({ from, to, amount, money }) => [
        extra.at && localTime.format(extra.at),
        nameOf(from),
        cellFor(extra.type),
        nameOf(to),
        ...amounts(money === null ? amount : null, money),
      ]),
    ),
    ...settlement.map(({ from, to, amount, money }) => [
      null,
      nameOf(from),
      cellFor('owes'),
      nameOf(to),
      ...amounts(amount, money),
    ]),
  ]);
}

function outcomeFor(hand: HandRecord, player: HandRecord['players'][number]): string {
  if (hand.reason === 'owner_cancelled') return 'cancelled';
  if (hasWon(hand, player)) return 'won';
  if (winningsOf(hand.awards, player.playerId) > 0) return 'split';
  return player.folded ? 'folded' : 'lost';
}

function inBrief(
  { street, action, amount, allIn }: Move,
  unit: Currency | null,
  say: (fact: Fact) => string,
): string {
  const size = amount && unit ? chipsIn(amount, unit) : amount;
  return [say(streetName(street)), cellFor(action), size, allIn && cellFor('all-in')]
    .filter(Boolean)
    .join(' ');
}

/** One row for each player in each hand. */
export function handsCsv(
  night: NightRecord,
  hands: (HandRecord & { at: number })[],
  nameOf: NameOf,
  say: (fact: Fact) => string,
): string {
  const unit = unitOf(night);
  const staked = (...amounts: number[]): number[] =>
    amounts.map((amount) => amount / 10 ** (unit?.decimals ?? 0));
  const rows = hands.flatMap((recorded) => {
    const hand = corrected(recorded, night.corrections);
    const { number, at, smallBlind, bigBlind, ante, bigBlindAnte, moves } = hand;
    const table = [number, localTime.format(at), ...staked(smallBlind, bigBlind, ante, bigBlindAnte)];
    const game = say(gameTitle(hand.game));
    return hand.players.map((player) => [
      ...table,
      nameOf(player.playerId),
      player.seatNumber,
      ...staked(player.before, player.after, player.after - player.before),
      cellFor(outcomeFor(hand, player)),
      moves
        .filter(({ playerId }) => playerId === player.playerId)
        .map((move) => inBrief(move, unit, say))
        .join(', '),
      game,
      unit?.currency ?? cellFor('chips'),
    ]);
  });
  return toCsv([headingsOf('hands'), ...rows]);
}
