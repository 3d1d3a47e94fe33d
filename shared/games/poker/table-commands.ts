import * as z from 'zod/mini';
import { nothing, wholeNumber } from '../../protocol/frames.ts';
import { refuse } from '../../protocol/refusal.ts';
import { fact } from '../../text/fact.ts';
import { describeBlinds } from './tournament/clock.ts';
import { expectNightOpen } from './ledger/entry.ts';
import { cancelHand } from './hand/finish.ts';
import { POKER_LIMITS } from './limits.ts';
import { expectNoHand, isNightOver, seatOf } from './lookups.ts';
import { isSameValue } from './bank/money.ts';
import { closeNight } from './night/earlier.ts';
import { endNight, expectUnplayed, newTournament, openLedger, returnToLobby } from './night/open-close.ts';
import { chipValue, setChipValue } from './night/price.ts';
import { recordTonight } from './night/tonight.ts';
import { takeSeat } from './seating/commands.ts';
import type { GameContext } from '../../rules/context.ts';
import type { PlayerId } from '../../protocol/view.ts';
import { tidyTable } from './seating/seats.ts';
import type { Poker, Settings } from './state.ts';
import { ante, blind, command, thisHand } from './command.ts';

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

const changes = z.extend(z.partial(settings), {
  /** Before the first hand, everyone at the table starts again with the buy-in. */
  restack: z.optional(z.boolean()),
});

function checkSettings(game: Poker, next: Settings): void {
  const { smallBlind, bigBlind, customBlinds, maxSeats, chipValue: value } = next;
  if (!customBlinds && bigBlind !== 2 * smallBlind) {
    refuse('INVALID_CONFIG', fact('poker.bigBlindMust'));
  }
  if (bigBlind < smallBlind) refuse('INVALID_CONFIG', fact('poker.bigBlindCannot'));
  const highest = game.seats.at(-1)?.seatNumber ?? 0;
  if (highest > maxSeats) refuse('INVALID_CONFIG', fact('poker.seatTakenRearrange', highest));
  const old = game.settings.chipValue;
  if (game.ended && old && !isSameValue(old, value)) {
    refuse('NIGHT_ENDED', fact('poker.nightEndedIts'));
  }
}

function inWords(settings: Settings): string[] {
  const { maxSeats, buyIn, dealing, autoAdvance, potLimit, straddle, approveRebuys } = settings;
  return [
    `Blinds are ${describeBlinds(settings)}.`,
    `The table has ${maxSeats} seats.`,
    `The usual buy-in is ${buyIn}.`,
    dealing === 'host' ? 'The host deals and awards.' : 'Anyone seated may deal and award.',
    autoAdvance ? 'Betting rounds move on by themselves.' : 'The dealer moves each betting round on.',
    potLimit ? 'Betting is pot-limit.' : 'Betting is no-limit.',
    straddle ? 'Straddles are allowed.' : 'No straddles.',
    approveRebuys ? 'Rebuys need the host’s approval.' : 'Rebuys need no approval.',
  ];
}

function changeSettings(
  game: Poker,
  { restack, ...changed }: z.output<typeof changes>,
  by: PlayerId,
  context: GameContext,
): void {
  expectNoHand(game);
  const next = { ...game.settings, ...changed };
  checkSettings(game, next);
  const before = inWords(game.settings);
  context.log(fact('poker.changedSettings', by));
  for (const line of inWords(next)) if (!before.includes(line)) context.announce(line);
  setChipValue(game, next.chipValue, context);
  game.settings = next;
  if (restack) {
    expectNightOpen(game);
    expectUnplayed(game);
    openLedger(game, game.tournament, true, context);
  }
  tidyTable(game, context);
  if (game.ended && changed.chipValue !== undefined) recordTonight(game, context);
}

export const tableCommands = {
  owner_update_config: command({
    by: 'host',
    payload: changes,
    moment: thisHand,
    run(game, changed, { by }, context) {
      changeSettings(game, changed, by, context);
    },
  }),

  /** Saves the stakes, and seats the host and everyone whom their device plays: all of it or none. */
  open_table: command({
    by: 'host',
    payload: z.object({ settings: z.optional(changes) }),
    moment: thisHand,
    run(game, { settings: changed = {} }, { by }, context) {
      context.log(fact('poker.openedTable', by));
      if (Object.keys(changed).length > 0) changeSettings(game, changed, by, context);
      for (const { id, playedBy, gone } of Object.values(context.people)) {
        if ((id !== by && playedBy !== by) || gone || seatOf(game, id)) continue;
        takeSeat(game, { id, wait: true, isApproved: true }, context);
      }
    },
  }),

  owner_reset_room: command({
    by: 'host',
    payload: nothing,
    moment: thisHand,
    run(game, _, { by }, context) {
      expectNightOpen(game);
      context.announce(fact('poker.resetTableButton', by));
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
      context.announce(fact('poker.endedNight', by));
      endNight(game, context);
    },
  }),

  owner_same_table: command({
    by: 'host',
    payload: z.object({ buyIn: z.optional(z.boolean()) }),
    moment: thisHand,
    run(game, { buyIn = false }, _, context) {
      if (!isNightOver(game)) refuse('NIGHT_NOT_ENDED', fact('poker.nightNotEnded'));
      context.announce(fact('poker.sameTableAgain'));
      if (!game.ended) endNight(game, context);
      closeNight(game, context);
      const tournament =
        game.tournament && newTournament(game.tournament, game.tournament.cashValue, context);
      returnToLobby(game);
      openLedger(game, tournament, buyIn || tournament !== null, context);
    },
  }),
};
