import { walkWinner, type HandRecord } from '#shared/games/poker/night/records.ts';

/** They gained on the hand, or had a walk. A side pot that is less than they put in is no win. */
export function hasWon(
  hand: HandRecord,
  { playerId, before, after }: HandRecord['players'][number],
): boolean {
  return after > before || walkWinner(hand) === playerId;
}
