import { confirm, type Question } from '#app/lib/ui/confirm.svelte.ts';
import type { Action } from '#shared/games/poker/state.ts';
import type { Turn } from '#shared/games/poker/views/view.ts';
import { chips, playerOnTurn, type PokerRoom } from '../live.ts';
import { actingAs } from '../rebuys/acting-as.ts';

/** Changes whenever the decision on screen does. */
export function turnKey({ room }: PokerRoom): string {
  return JSON.stringify([room.handId, room.phase, room.actionSeat, room.turn]);
}

export function actionOnItsWay(live: PokerRoom): Action | undefined {
  return [...live.sending('player_action'), ...live.sending('owner_act_for')][0]?.payload.action;
}

export function raiseLabel({ actions, completes }: Turn, amount: string): string {
  if (completes) return `Complete to ${amount}`;
  return actions.includes('bet') ? `Bet ${amount}` : `Raise to ${amount}`;
}

export function allInQuestion(amount: number): Question {
  return { title: `All-in for ${chips(amount)}?`, action: 'Go all-in' };
}

/** Acts for the player on turn: from their own seat if this device plays it, or else as a spoken action. */
export async function playTurn(live: PokerRoom, action: Action, amount?: number): Promise<void> {
  // An answer that comes after the turn has moved is refused, because it names this moment.
  const { turn, you, revision: moment } = live.room;
  const player = playerOnTurn(live);
  if (!turn || !player || actionOnItsWay(live)) return;
  const { id, stack, bet } = player;
  const isCall = action === 'call' || action === 'bring-in';
  const cost = isCall ? turn.toCall : (amount ?? 0) - bet;
  // As on its button: a call says what it costs, and a raise what it comes to.
  const allIn = allInQuestion(isCall ? stack : stack + bet);
  if ((action === 'all-in' || cost === stack) && !(await confirm(allIn))) return;
  const freeFold = { title: 'Fold when checking is free?', action: 'Fold anyway' };
  if (action === 'fold' && turn.toCall === 0 && !(await confirm(freeFold))) return;

  if (id in you.seats)
    await live.send('player_action', { action, amount }, { moment, ...actingAs(live, id) });
  else await live.send('owner_act_for', { action, amount, playerId: id }, { moment });
}
