import * as z from 'zod/mini';
import { label, wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import { isSameValue } from '../bank/money.ts';
import { ante, blind } from '../command.ts';
import { expectNightOpen } from '../ledger/entry.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectNoHand } from '../lookups.ts';
import { expectUnplayed, openLedger } from '../night/open-close.ts';
import { chipValue, setChipValue } from '../night/price.ts';
import { recordTonight } from '../night/tonight.ts';
import { tidyTable } from '../seating/seats.ts';
import type { Poker, Settings } from '../state.ts';
import { blindsFact } from '../tournament/clock.ts';
import { restartChoosing, withHouse } from '../variants/choice.ts';
import { gameTitle, named } from '../variants/names.ts';
import { expectGame, gameWish } from '../variants/picking.ts';
import { LIMITS, PLAIN_GAME, type Limit } from '../variants/variants.ts';

const settings = z.object({
  smallBlind: blind,
  bigBlind: blind,
  ante,
  bigBlindAnte: ante,
  customBlinds: z.boolean(),
  maxSeats: wholeNumber(POKER_LIMITS.fewestPlayers, POKER_LIMITS.seats),
  chips: z.enum(['virtual', 'real']),
  buyIn: blind,
  dealing: z.enum(['host', 'anyone']),
  autoAdvance: z.boolean(),
  potLimit: z.boolean(),
  straddle: z.boolean(),
  approveRebuys: z.boolean(),
  chipValue: z.nullable(chipValue),
  variant: label,
  limit: z.enum(LIMITS),
  choosing: z.enum(['off', 'dealer', 'mix']),
  mix: z.array(gameWish).check(z.maxLength(POKER_LIMITS.gamesInMix)),
  bombPots: z.boolean(),
  runItTwice: z.boolean(),
  smallestChip: z.nullable(blind),
  leastBet: z.nullable(blind),
  smallBet: z.nullable(blind),
  bigBet: z.nullable(blind),
  cap: z.nullable(wholeNumber(1, POKER_LIMITS.cap)),
  bringIn: z.nullable(blind),
  studAnte: z.nullable(ante),
  bombAnte: z.nullable(blind),
});

export const changes = z.extend(z.partial(settings), {
  /** Before the first hand, everyone at the table starts again with the buy-in. */
  restack: z.optional(z.boolean()),
});

type Changes = z.output<typeof changes>;

/** `limit` and `potLimit` say the same thing, so the one that was changed holds. Undefined is the game's usual. */
function limitAfter(old: Settings, { variant = old.variant, limit, potLimit }: Changes): Limit | undefined {
  if (limit && limit !== old.limit) return limit;
  if (potLimit !== undefined && potLimit !== old.potLimit) return potLimit ? 'pot-limit' : 'no-limit';
  return variant === old.variant ? old.limit : limit;
}

/** The other kind of chips starts with all its seats. */
function seatsAfter({ settings }: Poker, { chips = settings.chips }: Changes): Pick<Settings, 'maxSeats'> {
  const most = chips === 'real' ? POKER_LIMITS.playersWithRealChips : POKER_LIMITS.seats;
  return { maxSeats: chips === settings.chips ? settings.maxSeats : most };
}

function withChanges(game: Poker, changed: Changes): Settings {
  const next = { ...game.settings, ...seatsAfter(game, changed), ...changed };
  const { limit } = expectGame(game, { variant: next.variant, limit: limitAfter(game.settings, changed) });
  const mix = next.mix.map((wish) => expectGame(game, wish));
  return { ...next, limit, potLimit: limit === 'pot-limit', mix };
}

function checkSettings(game: Poker, next: Settings): void {
  const { smallBlind, bigBlind, customBlinds, maxSeats, chipValue: value, smallBet, bigBet, bringIn } = next;
  if (next.chips !== game.settings.chips) expectUnplayed(game);
  if (!customBlinds && bigBlind !== 2 * smallBlind) refuse('INVALID_CONFIG', fact('poker.bigBlindNotDouble'));
  if (bigBlind < smallBlind) refuse('INVALID_CONFIG', fact('poker.bigBlindTooSmall'));
  if (smallBet !== null && ((bigBet ?? smallBet) < smallBet || (bringIn ?? 0) > smallBet)) {
    refuse('INVALID_CONFIG', fact('poker.betsOutOfOrder'));
  }
  if (next.choosing === 'mix' && next.mix.length < POKER_LIMITS.fewestInMix) {
    refuse('INVALID_CONFIG', fact('poker.mixTooShort', POKER_LIMITS.fewestInMix));
  }
  const highest = game.seats.at(-1)?.seatNumber ?? 0;
  if (highest > maxSeats) refuse('INVALID_CONFIG', fact('poker.highSeatTaken', highest));
  const old = game.settings.chipValue;
  if (game.ended && old && !isSameValue(old, value)) refuse('NIGHT_ENDED', fact('poker.endedValueStays'));
}

function stakesInWords({
  smallBet,
  bigBet,
  leastBet,
  cap,
  bringIn,
  studAnte,
  bombAnte,
  smallestChip,
}: Settings): Fact[] {
  const amounts = Object.entries({ smallBet, bigBet, leastBet, bringIn, studAnte, bombAnte, smallestChip });
  return [
    ...amounts.map(([stake, chips]) =>
      chips === null
        ? fact('poker.stakeFollowsBlinds', fact('poker.stake', stake))
        : fact('poker.stakeIs', fact('poker.stake', stake), chips),
    ),
    cap === null ? fact('poker.noCap') : fact('poker.capIs', cap),
  ];
}

/** A fact for each setting, so that the table can be told those that change. */
function inWords(game: Poker): Fact[] {
  const { settings } = game;
  const { variant, choosing, mix } = settings;
  const games = mix.map((choice) => gameTitle(withHouse(game, choice)));
  return [
    fact(settings.chips === 'real' ? 'poker.chipsAreReal' : 'poker.chipsAreVirtual'),
    fact('poker.blindsAre', blindsFact(settings)),
    fact('poker.seatsAre', settings.maxSeats),
    fact('poker.buyInIs', settings.buyIn),
    fact(settings.dealing === 'host' ? 'poker.hostDeals' : 'poker.anyoneDeals'),
    fact(settings.autoAdvance ? 'poker.roundsAdvance' : 'poker.dealerAdvances'),
    fact('poker.gameIs', named(withHouse(game, { ...PLAIN_GAME, variant })).name),
    fact('poker.bettingIs', settings.limit),
    fact(settings.straddle ? 'poker.straddlesOn' : 'poker.straddlesOff'),
    fact(settings.approveRebuys ? 'poker.approvalOn' : 'poker.approvalOff'),
    choosing === 'mix'
      ? fact('poker.mixIs', games)
      : fact(choosing === 'off' ? 'poker.oneGame' : 'poker.dealerChooses'),
    fact(settings.bombPots ? 'poker.bombPotsOn' : 'poker.bombPotsOff'),
    fact(settings.runItTwice ? 'poker.runItTwiceOn' : 'poker.runItTwiceOff'),
    ...stakesInWords(settings),
  ];
}

function gamesOf({ variant, limit, choosing, mix }: Settings): string {
  return JSON.stringify([variant, limit, choosing, mix]);
}

export function changeSettings(
  game: Poker,
  { restack, ...changed }: Changes,
  by: PlayerId,
  context: GameContext,
): void {
  expectNoHand(game);
  const next = withChanges(game, changed);
  checkSettings(game, next);
  if (gamesOf(next) !== gamesOf(game.settings)) restartChoosing(game);
  const before = inWords(game).map((line) => JSON.stringify(line));
  game.settings = { ...next, chipValue: game.settings.chipValue };
  context.log(fact('poker.changedSettings', by));
  setChipValue(game, next.chipValue, context);
  for (const line of inWords(game)) if (!before.includes(JSON.stringify(line))) context.announce(line);
  if (restack) {
    expectNightOpen(game);
    expectUnplayed(game);
    openLedger(game, game.tournament, true, context);
  }
  tidyTable(game, context);
  if (game.ended && changed.chipValue !== undefined) recordTonight(game, context);
}
