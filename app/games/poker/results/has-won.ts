import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
import { walkWinner, type HandRecord } from '#shared/games/poker/night/records.ts';

/** They were paid from a pot, came out of an open pot ahead, or had a walk. */
export function hasWon(
  hand: HandRecord,
  { playerId, before, after }: HandRecord['players'][number],
): boolean {
  return winningsOf(hand.awards, playerId) > 0 || after > before || walkWinner(hand) === playerId;
}
