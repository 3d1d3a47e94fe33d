import { commandsOf } from '../../rules/command.ts';
import type { RoomState } from '../state.ts';
import type { Change } from './change.ts';

/** Defines one of the room's own commands. */
export const command = commandsOf<RoomState, Change>();

export const anyTime = (): null => null;
