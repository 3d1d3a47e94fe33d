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

/** A hand as it should have been recorded. Later hands keep the stacks they were really played with. */
export function corrected<Hand extends HandRecord>(recorded: Hand, corrections: readonly Correction[]): Hand {
  return corrections.reduce((hand, { handId, number, afterHand, awards, changes }) => {
    if (hand.number < number || hand.number > afterHand) return hand;
    const stacks = hand.stacks.map((seat) => ({ ...seat, net: seat.net + (changes[seat.playerId] ?? 0) }));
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
