import type { Payloads } from '../../../room/game.ts';
import { bettingCommands } from './betting.ts';
import { buyingCommands } from './buying.ts';
import { dealingCommands } from './dealing.ts';
import { ledgerCommands } from './ledger.ts';
import { seatCommands } from './seats.ts';
import { tableCommands } from './table.ts';
import { tournamentCommands } from './tournament.ts';

export const commands = {
  ...seatCommands,
  ...bettingCommands,
  ...dealingCommands,
  ...buyingCommands,
  ...ledgerCommands,
  ...tableCommands,
  ...tournamentCommands,
};

export type PokerPayloads = Payloads<typeof commands>;
