import type { GameContext } from '../../../rules/context.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { lengthMs } from '../tournament/clock.ts';
import { usualBuyIn } from '../ledger/entry.ts';
import { addChips, cashOutStack, withPrice } from '../ledger/ledger.ts';
import type { ChipValue } from '../bank/money.ts';
import { fact } from '../../../text/fact.ts';
import { recordTonight } from './tonight.ts';
import { restartBlinds } from '../seating/orbit.ts';
import { tidyTable } from '../seating/seats.ts';
import type { Poker, Tournament, TournamentPlan } from '../state.ts';
import { clockAt, pauseClock } from '../tournament/run-clock.ts';
import { finishTournament } from '../tournament/tournament.ts';
import { restartChoosing } from '../variants/choice.ts';
import { expectCountAddsUp, hasRealPlay } from '../real-chips/table.ts';

export function newTournament(
  plan: TournamentPlan,
  cashValue: ChipValue | null,
  context: GameContext,
): Tournament {
  const { startingStack, levels, rebuyUntilLevel, payouts } = plan;
  return {
    id: `t${context.revision}`,
    startingStack,
    levels,
    rebuyUntilLevel,
    payouts,
    started: false,
    clock: clockAt(0, lengthMs(levels, 0), null),
    out: [],
    results: null,
    cashValue,
  };
}

export function returnToLobby(game: Poker): void {
  game.lastHand = null;
  restartBlinds(game);
  restartChoosing(game);
}

/** Changing the kind of game or everyone's stack starts the ledger again, which must lose nobody anything. */
export function expectUnplayed(game: Poker): void {
  if (
    game.hand ||
    game.handsPlayed > 0 ||
    hasRealPlay(game) ||
    game.tournament?.started ||
    game.ledger.some(({ net }) => net)
  ) {
    refuse('ALREADY_PLAYING', fact('poker.alreadyPlaying'));
  }
}

/** The same seats, with no chips and an empty ledger. With `buyIn`, everyone then buys the usual stack. */
export function openLedger(
  game: Poker,
  tournament: Tournament | null,
  buyIn: boolean,
  context: GameContext,
): void {
  Object.assign(game, {
    tournament,
    ledger: [],
    corrections: [],
    handsPlayed: 0,
    night: game.night + 1,
    ended: false,
  });
  for (const seat of game.seats) Object.assign(seat, { stack: 0, requestedChips: 0 });
  for (const waiting of game.queue) waiting.chips = usualBuyIn(game);
  tidyTable(game, context);
  context.newMoment('hand');
  if (!buyIn) return;
  for (const seat of game.seats) if (seat.stack === 0) addChips(game, seat, usualBuyIn(game), context);
  context.announce(fact('poker.everyoneStarts', withPrice(game, usualBuyIn(game))));
}

export function endNight(game: Poker, context: GameContext): void {
  const { tournament } = game;
  expectCountAddsUp(game);
  if (tournament?.started === false) pauseClock(tournament, context);
  else if (tournament && !tournament.results) finishTournament(game, tournament, context);
  for (const seat of game.seats) {
    cashOutStack(game, seat, false, context);
    seat.requestedChips = 0;
  }
  game.queue = [];
  game.ended = true;
  context.newMoment('hand');
  recordTonight(game, context);
}
