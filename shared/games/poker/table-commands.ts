import * as z from 'zod/mini';
import { nothing, wholeNumber } from '../../protocol/frames.ts';
import { refuse } from '../../protocol/refusal.ts';
import { describeBlinds } from './tournament/clock.ts';
import { expectNightOpen } from './bank/entry.ts';
import { cancelHand } from './hand/finish.ts';
import { POKER_LIMITS } from './limits.ts';
import { expectNoHand, isNightOver } from './lookups.ts';
import { formatMoney } from './bank/money.ts';
import { endNight, newTournament, openLedger, recordNight, returnToLobby } from './bank/night.ts';
import { tidyTable } from './seating/seats.ts';
import type { Poker, Settings } from './state.ts';
import { ante, blind, command, thisHand } from './command.ts';

const chipValue = z.object({
  chips: blind,
  money: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  currency: z.string().check(z.regex(/^[A-Z]{3}$/, 'Not a currency code')),
  decimals: wholeNumber(0, 4),
});

const settings = z.object({
  smallBlind: blind,
  bigBlind: blind,
  ante,
  bigBlindAnte: ante,
  customBlinds: z.boolean(),
  maxSeats: wholeNumber(POKER_LIMITS.fewestPlayers, POKER_LIMITS.seats),
  buyIn: blind,
  dealing: z.enum(['host', 'anyone']),
  autoAdvance: z.boolean(),
  potLimit: z.boolean(),
  straddle: z.boolean(),
  approveRebuys: z.boolean(),
  chipValue: z.nullable(chipValue),
});

function checkSettings(game: Poker, next: Settings): void {
  const { smallBlind, bigBlind, customBlinds, maxSeats, chipValue: value } = next;
  if (!customBlinds && bigBlind !== 2 * smallBlind) {
    refuse(
      'INVALID_CONFIG',
      'The big blind must be twice the small blind, unless you turn on custom blinds.',
    );
  }
  if (bigBlind < smallBlind) refuse('INVALID_CONFIG', 'The big blind cannot be less than the small blind.');
  const highest = game.seats.at(-1)?.seatNumber ?? 0;
  if (highest > maxSeats) refuse('INVALID_CONFIG', `Seat ${highest} is taken. Rearrange the seats first.`);
  if (value && value.money > value.chips * POKER_LIMITS.moneyPerChip) {
    refuse('INVALID_CONFIG', 'That is too much money for one chip. Use more chips.');
  }
  const old = game.settings.chipValue;
  const isSameUnit = old?.currency === value?.currency && old?.decimals === value?.decimals;
  const isSameValue = isSameUnit && old?.chips === value?.chips && old?.money === value?.money;
  if (game.ended && old && !isSameValue) {
    refuse('NIGHT_ENDED', 'This night has ended, so its chip value stays. Undo that first.');
  }
  if (!isSameUnit && game.ledger.some(({ paidMoney }) => paidMoney !== 0)) {
    refuse('PAYMENTS_MADE', `Payments have been made in ${old?.currency}, so the currency stays.`);
  }
}

function inWords(settings: Settings): string[] {
  const {
    maxSeats,
    buyIn,
    dealing,
    autoAdvance,
    potLimit,
    straddle,
    approveRebuys,
    chipValue: value,
  } = settings;
  return [
    `Blinds are ${describeBlinds(settings)}.`,
    `The table has ${maxSeats} seats.`,
    `The usual buy-in is ${buyIn}.`,
    dealing === 'host' ? 'The host deals and awards.' : 'Anyone seated may deal and award.',
    autoAdvance ? 'Betting rounds move on by themselves.' : 'The dealer moves each betting round on.',
    potLimit ? 'Betting is pot-limit.' : 'Betting is no-limit.',
    straddle ? 'Straddles are allowed.' : 'No straddles.',
    approveRebuys ? 'Rebuys need the host’s approval.' : 'Rebuys need no approval.',
    value
      ? `${value.chips} chips are worth ${formatMoney(value.money, value, 'en')}.`
      : 'Chips have no money value.',
  ];
}

export const tableCommands = {
  owner_update_config: command({
    by: 'host',
    payload: z.partial(settings),
    moment: thisHand,
    run(game, changes, { by }, context) {
      expectNoHand(game);
      const next = { ...game.settings, ...changes };
      checkSettings(game, next);
      const before = inWords(game.settings);
      const news = inWords(next).filter((line) => !before.includes(line));
      game.settings = next;
      context.log(`${context.nameOf(by)} changed the settings.`);
      for (const line of news) context.announce(line);
      tidyTable(game, context);
      if (game.ended && changes.chipValue !== undefined) recordNight(game, context);
    },
  }),

  owner_reset_room: command({
    by: 'host',
    payload: nothing,
    moment: thisHand,
    run(game, _, { by }, context) {
      expectNightOpen(game);
      context.announce(
        `${context.nameOf(by)} reset the table. The button starts again from the first seat. Stacks and the ledger are kept.`,
      );
      context.notify({ type: 'room_reset', payload: {} });
      if (game.hand) cancelHand(game, context);
      returnToLobby(game);
      context.newMoment('hand');
    },
  }),

  owner_end_night: command({
    by: 'host',
    payload: nothing,
    moment: thisHand,
    run(game, _, { by }, context) {
      expectNoHand(game);
      if (game.ended) expectNightOpen(game);
      context.announce(`${context.nameOf(by)} ended the night.`);
      endNight(game, context);
    },
  }),

  owner_same_table: command({
    by: 'host',
    payload: z.object({ buyIn: z.optional(z.boolean()) }),
    moment: thisHand,
    run(game, { buyIn = false }, _, context) {
      if (!isNightOver(game)) refuse('NIGHT_NOT_ENDED', 'End the night first.');
      context.announce('Same table again, with an empty ledger.');
      if (!game.ended) endNight(game, context);
      const tournament = game.tournament && newTournament(game.tournament, context);
      returnToLobby(game);
      openLedger(game, tournament, buyIn || tournament !== null, context);
    },
  }),
};
