import * as z from 'zod/mini';
import { eventId, label, nothing } from '../../protocol/frames.ts';
import { Refusal, refuse } from '../../protocol/refusal.ts';
import type { GameId } from '../../protocol/view.ts';
import { thisStage, type Payloads } from '../../rules/command.ts';
import type { Games } from '../../rules/game.ts';
import { newCode } from '../new-code.ts';
import { personWith } from '../people/people.ts';
import { expectFullHost } from '../people/permissions.ts';
import { gameOf, gameStateOf, turnTo } from '../state.ts';
import { fact } from '../../text/fact.ts';
import type { Change } from './change.ts';
import { anyTime, command } from './command.ts';
import { deviceCommands } from './device-commands.ts';
import { peopleCommands } from './people-commands.ts';
import { SUPERSEDED } from './streams.ts';
import { redo, undo } from './undo.ts';

export function expectGame(games: Games, id: string): GameId {
  if (Object.hasOwn(games, id)) return id;
  return refuse('INVALID_PAYLOAD', fact('room.noSuchGame', Object.keys(games).join(', ')));
}

function switchGame(change: Change, id: GameId): void {
  const { state } = change;
  if (id === state.game) refuse('SAME_GAME', fact('room.sameGame'));
  gameOf(change).on.suspend(gameStateOf(change), change);
  turnTo(change, id);
  const game = gameOf(change);
  state.undoAfterRow = change.row;
  state.undo = state.redo = null;
  change.newEpoch();
  change.announce(fact('room.nextUp', game.name));
  for (const { id, name, gone } of Object.values(state.people)) {
    if (gone) game.on.leave(gameStateOf(change), id, 'voluntary', change);
    else if (name) game.on.join(gameStateOf(change), { id, willWait: true, acceptsStakes: false }, change);
  }
  game.on.resume?.(gameStateOf(change), change);
}

/** The commands that every game shares. */
export const ROOM_COMMANDS = {
  ...peopleCommands,
  ...deviceCommands,

  lock_room: command({
    by: 'host',
    payload: z.object({ locked: z.boolean() }),
    moment: anyTime,
    run(state, { locked }, _, change) {
      const watchers = change.context.devicesHere().filter((device) => !personWith(state, device));
      state.lock = locked ? (state.lock ?? { watchers, displayKey: newCode(change.random) }) : null;
      change.announce(locked ? fact('room.locked') : fact('room.unlocked'));
    },
  }),

  switch_game: command({
    by: 'host',
    payload: z.object({ game: label }),
    moment: thisStage,
    run(_, { game }, __, change) {
      switchGame(change, expectGame(change.games, game));
    },
  }),

  owner_undo: command({
    by: 'runner',
    payload: z.object({ eventId: z.optional(eventId) }),
    moment: () => 'step',
    run(_, payload, { by }, change) {
      undo(change, payload.eventId, by);
    },
  }),

  owner_redo: command({
    by: 'runner',
    payload: nothing,
    moment: () => 'step',
    run(_, __, actor, change) {
      redo(change, actor);
    },
  }),

  /** Uses up an action's number, so that a copy still on its way is never applied. */
  withdraw: command({
    by: 'anyone',
    payload: nothing,
    moment: anyTime,
    run() {
      throw new Refusal(SUPERSEDED);
    },
  }),

  delete_room: command({
    by: 'host',
    payload: nothing,
    moment: thisStage,
    run(state, _, __, change) {
      expectFullHost(state, change.context.device, change.now);
      change.erasesRoom = true;
    },
  }),
};

export type RoomPayloads = Payloads<typeof ROOM_COMMANDS>;
