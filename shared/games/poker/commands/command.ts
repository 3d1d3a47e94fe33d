import * as z from 'zod/mini';
import { wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { Actor, Command, Table } from '../../../room/game.ts';
import { keepingBooks } from '../bookkeeper.ts';
import { ledgerScope } from '../ledger.ts';
import { POKER_LIMITS } from '../limits.ts';
import type { Poker } from '../state.ts';
import { whoMayDeal } from '../table-view.ts';

interface PokerCommand<Schema extends z.ZodMiniType> extends Omit<Command<Poker, Schema>, 'by'> {
  /** A `dealer` is the host or their stand-in, or anyone seated if the table says so. */
  by: Command<Poker>['by'] | 'dealer';
  /** A command is a step that undo can return to, unless it says otherwise. */
  isStep?: false;
}

/** Any number, so that the rules can say what is wrong with it. */
export const chips = z.number();
export const seatNumber = wholeNumber(1, POKER_LIMITS.seats);
export const blind = wholeNumber(1, POKER_LIMITS.chips);
export const ante = wholeNumber(0, POKER_LIMITS.chips);

export const thisHand = (): string => 'hand';
export const myLine = (_: unknown, { seat }: Actor): string => ledgerScope(seat);
export const thatLine = ({ playerId }: { playerId: string }): string => ledgerScope(playerId);

export function expectDealer(game: Poker, { by, seat }: Actor, table: Table): void {
  if (whoMayDeal(game, table).some((id) => id === by || id === seat)) return;
  refuse(
    'OWNER_ONLY',
    game.settings.dealing === 'host' ? 'Only the host can do that.' : 'Take a seat first.',
  );
}

export function command<Schema extends z.ZodMiniType>(rules: PokerCommand<Schema>): Command<Poker, Schema> {
  return {
    ...rules,
    by: rules.by === 'dealer' ? 'anyone' : rules.by,
    run(draft, payload, actor, table) {
      keepingBooks(draft, table, (game) => {
        if (rules.by === 'dealer') expectDealer(game, actor, table);
        if (rules.isStep !== false) table.step();
        rules.run(game, payload, actor, table);
      });
    },
  };
}
