import { confirm, type Question } from '#app/lib/ui/confirm.svelte.ts';
import type { PokerPayloads } from '#shared/games/poker/views/view.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import type { PokerRoom } from '../live.ts';

/** Sends a command if the answer is yes. It names the moment of the question, so it cannot land on a later hand. */
export async function askFirst<Type extends keyof PokerPayloads>(
  live: PokerRoom,
  question: Question,
  type: Type,
  payload: PokerPayloads[Type],
  as?: PlayerId,
): Promise<boolean> {
  const moment = live.room.revision;
  return (await confirm(question)) && (await live.sendTap({ type, payload, moment, as })).success;
}
