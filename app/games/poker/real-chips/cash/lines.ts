import { toMoney } from '#shared/games/poker/bank/money.ts';
import type { PokerView } from '#shared/games/poker/views/view.ts';
import type { PlayerId, RoomView } from '#shared/protocol/view.ts';

export interface BankLine {
  playerId: PlayerId;
  boughtIn: number;
  cashedOut: number;
  /** In money where chips have a value. */
  net: number;
  /** They have chips that are still to be counted. */
  isPlaying: boolean;
  mayBuy: boolean;
}

/** Everyone who is here or has played, in the order they came, so that no name moves under a finger. */
export function bankLines({ people, ledger, players, settings }: RoomView<PokerView>): BankLine[] {
  const lines = new Map(ledger.map((line) => [line.playerId, line]));
  const seats = new Map(players.map((player) => [player.id, player]));
  return people
    .filter(({ id, name, gone }) => lines.has(id) || (name && !gone))
    .map(({ id, gone }) => {
      const { boughtIn = 0, cashedOut = 0, net = 0, money = null } = lines.get(id) ?? {};
      const seat = seats.get(id);
      return {
        playerId: id,
        boughtIn,
        cashedOut,
        net: money ?? (settings.chipValue ? toMoney(net, settings.chipValue) : net),
        isPlaying: (seat?.stack ?? 0) > 0,
        mayBuy: !gone && !seat?.leaving,
      };
    });
}
