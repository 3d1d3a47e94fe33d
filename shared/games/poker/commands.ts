import type { Payloads } from '../../rules/command.ts';
import { bettingCommands } from './hand/betting-commands.ts';
import { buyingCommands } from './ledger/buying-commands.ts';
import { dealingCommands } from './hand/dealing-commands.ts';
import { ledgerCommands } from './ledger/ledger-commands.ts';
import { correctionCommands } from './night/correction-commands.ts';
import { paymentCommands } from './night/payment-commands.ts';
import { openPotCommands } from './open-pot/commands.ts';
import { seatCommands } from './seating/commands.ts';
import { tableCommands } from './table/commands.ts';
import { tournamentCommands } from './tournament/commands.ts';
import { undoCommands } from './undo/commands.ts';
import { variantCommands } from './variants/commands.ts';
import { realCashCommands } from './real-chips/cash-commands.ts';
import { realTournamentCommands } from './real-chips/tournament-commands.ts';
import { clubCommands } from './season/club-commands.ts';
import { settlingCommands } from './season/settling-commands.ts';

export const commands = {
  ...seatCommands,
  ...bettingCommands,
  ...dealingCommands,
  ...variantCommands,
  ...openPotCommands,
  ...buyingCommands,
  ...ledgerCommands,
  ...paymentCommands,
  ...correctionCommands,
  ...settlingCommands,
  ...clubCommands,
  ...tableCommands,
  ...tournamentCommands,
  ...undoCommands,
  ...realCashCommands,
  ...realTournamentCommands,
};

export type PokerPayloads = Payloads<typeof commands>;
