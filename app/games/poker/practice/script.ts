import type { Script } from '#app/lib/practice/practice.ts';
import type { PokerPayloads, PokerSeatView, PokerView } from '#shared/games/poker/views/view.ts';

const CHANCE = { bet: 0.35, fold: 0.2 };

export const script: Script<PokerView, PokerSeatView, PokerPayloads> = {
  opening: [
    { type: 'open_table', payload: {} },
    { type: 'owner_start_hand', payload: {} },
  ],
  thinksMs: 900,

  nextMove({ players, actionSeat, turn, handNumber, you }, { mayRebuy }, random) {
    const me = players.find(({ id }) => id === you.playerId);
    if (me?.status === 'busted' && mayRebuy && !me.requestedChips && !me.pendingChips)
      return { type: 'rebuy', payload: {} };
    if (!turn || me?.seatNumber !== actionSeat) return null;

    const { actions, presets, minTo } = turn;
    const amount = presets[1]?.to ?? minTo;
    if (actions.includes('bet') && amount !== null && random() < CHANCE.bet)
      return { type: 'player_action', payload: { action: 'bet', amount } };
    // The showdown is the thing to learn, so a bot never gives up the first hand, or leaves one player alone.
    const mayFold = handNumber > 1 && players.every(({ status }) => status !== 'folded') && turn.toCall > 0;
    const wishes = ['check', 'call', 'bring-in', 'all-in'] as const;
    const action = mayFold && random() < CHANCE.fold ? null : wishes.find((wish) => actions.includes(wish));
    return { type: 'player_action', payload: { action: action ?? 'fold' } };
  },
};
