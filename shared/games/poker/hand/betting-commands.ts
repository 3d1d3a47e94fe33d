import * as z from 'zod/mini';
import { playerId } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import { isLive, mayBet, onTurn, priceFor } from './betting.ts';
import { expectHand, expectOwnSeat, inHand } from '../lookups.ts';
import { choose } from './moves.ts';
import { carryOn, foldNow, playMove } from './streets.ts';
import { ACTIONS, type Hand, type HandPlayer, type Poker } from '../state.ts';
import { chips, command, thisStreet } from '../command.ts';
import type { Scope } from '../../../rules/scopes.ts';

const action = z.object({ action: z.enum(ACTIONS), amount: z.optional(chips) });
const thisTurn = (): Scope => 'turn';

function expectBetting(game: Poker): Hand {
  const hand = expectHand(game);
  if (hand.needsOpener) refuse('OPENER_NEEDED', fact('poker.openerNeeded'));
  if (hand.street === 'open') refuse('BETTING_CLOSED', fact('poker.openPotHasNoRounds'));
  if (hand.turn === null) refuse('BETTING_CLOSED', fact('poker.bettingClosed'));
  return hand;
}

function expectActive(game: Poker, id: PlayerId): HandPlayer {
  const player = inHand(game, id);
  return player && mayBet(player) ? player : refuse('PLAYER_NOT_ACTIVE', fact('poker.playerNotActive'));
}

function act(
  game: Poker,
  id: PlayerId,
  wish: z.output<typeof action>,
  context: GameContext,
  tell: (line: Fact) => void,
): void {
  const hand = expectBetting(game);
  const player = onTurn(hand);
  if (player?.id !== id) refuse('NOT_YOUR_TURN', fact('poker.notYourTurn', player?.id ?? id));
  const choice = choose(hand, player, wish.action, wish.amount);
  tell(playMove(hand, player, choice));
  carryOn(game, hand, context, (hand.turn ?? 0) + 1);
}

export const bettingCommands = {
  player_action: command({
    by: 'person',
    step: 'play',
    payload: action,
    moment: thisTurn,
    run(game, wish, { seat }, context) {
      expectOwnSeat(game, seat);
      act(game, seat, wish, context, (line) => context.log(line));
    },
  }),

  owner_act_for: command({
    by: 'dealer',
    step: 'play',
    payload: z.extend(action, { playerId }),
    moment: thisTurn,
    run(game, wish, { by }, context) {
      act(game, wish.playerId, wish, context, (line) => context.announce(fact('poker.enteredBy', line, by)));
    },
  }),

  choose_opener: command({
    by: 'person',
    step: 'play',
    payload: z.object({ playerId }),
    moment: thisStreet,
    run(game, { playerId: id }, actor, context) {
      if (id !== actor.seat) actor.mustBe('dealer');
      const hand = expectHand(game);
      if (!hand.needsOpener) refuse('NO_OPENER_NEEDED', fact('poker.noOpenerNeeded'));
      const index = hand.players.findIndex((player) => player.id === id && isLive(player));
      if (index < 0) refuse('PLAYER_NOT_ACTIVE', fact('poker.playerNotActive'));
      context.log(fact('poker.opens', id));
      hand.needsOpener = false;
      // If they are all-in, it passes to their left.
      carryOn(game, hand, context, index);
    },
  }),

  owner_force_fold: command({
    by: 'dealer',
    step: 'play',
    payload: z.object({ playerId }),
    // A player who has come back and bet must not be folded by a tap from before that.
    moment: thisTurn,
    run(game, { playerId: id }, { by }, context) {
      const hand = expectHand(game);
      foldNow(hand, expectActive(game, id));
      context.announce(fact('poker.foldedHand', by, id));
      carryOn(game, hand, context);
    },
  }),

  set_advance_action: command({
    by: 'person',
    step: null,
    payload: z.object({ action: z.nullable(z.enum(['check-fold', 'call'])), amount: z.optional(chips) }),
    moment: thisStreet,
    run(game, { action, amount }, { seat }, context) {
      const hand = expectBetting(game);
      const player = expectActive(game, seat);
      const price = priceFor(hand, player);
      if (action === 'call' && amount !== price) refuse('PRICE_CHANGED', fact('poker.priceChanged', price));
      player.advance = action === 'call' ? { action, amount: price } : action && { action };
      if (action === null || onTurn(hand)?.id !== seat) return;
      // Their turn came while this was on its way.
      context.step('play');
      carryOn(game, hand, context);
    },
  }),
};
