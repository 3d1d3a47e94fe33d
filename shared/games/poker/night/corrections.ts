import type { PlayerId } from '../../../protocol/view.ts';
import type { HandRecord } from './records.ts';
import { winningsOf, type Award, type Pot } from '../hand/showdown.ts';
import type { Correction } from '../state.ts';
import { sumOf } from '../sums.ts';

/** The chips that each player gains or loses if a hand is paid like this instead. */
export function changesFor(hand: HandRecord, awards: readonly Award[]): Record<PlayerId, number> {
  const changes = hand.players.map(
    ({ playerId }) => [playerId, winningsOf(awards, playerId) - winningsOf(hand.awards, playerId)] as const,
  );
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

/**
 * A hand as it should have been recorded. In later hands `players` keep the stacks they really played with, while
 * `stacks` take the change in, and so go below zero for someone who had lost the chips by then.
 */
export function corrected<Hand extends HandRecord>(recorded: Hand, corrections: readonly Correction[]): Hand {
  return corrections.reduce((hand, { handId, number, afterHand, awards, changes }) => {
    if (hand.number < number || hand.number > afterHand) return hand;
    const stacks = hand.stacks.map(({ playerId, stack, net }) => {
      const change = changes[playerId] ?? 0;
      return { playerId, stack: stack + change, net: net + change };
    });
    if (hand.handId !== handId) return { ...hand, stacks };
    const players = hand.players.map((player) => ({
      ...player,
      after: player.after + (changes[player.playerId] ?? 0),
    }));
    return { ...hand, awards, players, stacks };
  }, recorded);
}

/** The pots of a past hand. If it ended in folds, one of those may have been the mistake. */
export function potsOf({ awards, players, reason }: HandRecord): Pot[] {
  const everyone = players.map(({ playerId }) => playerId);
  const firsts = awards.filter(({ potId }, index) => potId !== awards[index - 1]?.potId);
  const wasFolded = reason === 'all_folded' && firsts.length === 1;
  return firsts.map(({ potId: id, eligiblePlayerIds }) => ({
    id,
    amount: sumOf(awards, ({ potId, amount }) => (potId === id ? amount : 0)),
    eligiblePlayerIds: wasFolded ? everyone : eligiblePlayerIds,
  }));
}
