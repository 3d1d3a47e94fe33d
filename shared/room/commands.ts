import * as z from 'zod/mini';
import { GAME_IDS, GAMES } from '../games/registry.ts';
import { eventId, nothing, playerId, typedName } from '../protocol/frames.ts';
import { Refusal, refuse } from '../protocol/refusal.ts';
import type { GameId } from '../protocol/view.ts';
import type { Change } from './change.ts';
import { answerClaim, fileClaim } from './claims.ts';
import { commandsOf, thisStage, type Payloads } from './game.ts';
import { handOver } from './host.ts';
import { depart } from './leaving.ts';
import { addPerson, introduce, isOnOwnPhone, personById, personWith } from './people.ts';
import { gameOf, gameStateOf, type Person, type RoomState } from './state.ts';
import { SUPERSEDED } from './streams.ts';
import { undo } from './undo.ts';

const command = commandsOf<RoomState, Change>();
const anyTime = (): null => null;

function withPhone(state: RoomState, id: string): Person {
  const person = personById(state, id);
  if (person.gone || person.devices.length === 0) {
    refuse('NEEDS_A_PHONE', 'Pick someone who is in the game on their own phone.');
  }
  return person;
}

function switchGame(change: Change, id: GameId): void {
  const { state } = change;
  if (id === state.game) refuse('SAME_GAME', 'You are already playing that.');
  gameOf(state).putAway(gameStateOf(state), change);
  const game = GAMES[id];
  state.game = id;
  state.games[id] ??= game.create();
  state.gameSinceRow = change.row;
  state.undo = null;
  change.newEpoch();
  change.announce(`Next up: ${game.name}.`);
  for (const person of Object.values(state.people)) {
    if (person.gone) game.leave(gameStateOf(state), person.id, 'voluntary', change);
    else if (person.name) game.join(gameStateOf(state), person.id, true, change);
  }
  game.bringOut?.(gameStateOf(state), change);
}

/** The commands that every game shares. */
export const ROOM_COMMANDS = {
  player_join: command({
    by: 'anyone',
    payload: z.object({ name: typedName, wait: z.optional(z.boolean()) }),
    moment: anyTime,
    name: ({ name }) => name,
    run(state, { wait = false }, { seat }, change) {
      gameOf(state).join(gameStateOf(state), seat, wait, change);
    },
  }),

  player_leave: command({
    by: 'person',
    payload: nothing,
    moment: thisStage,
    run(state, _, { seat }, change) {
      change.announce(`${change.nameOf(seat)} left.`);
      depart(change, personById(state, seat), 'left');
    },
  }),

  owner_kick_player: command({
    by: 'host',
    payload: z.object({ playerId }),
    moment: thisStage,
    run(state, { playerId: id }, { by }, change) {
      if (id === by) refuse('CANNOT_KICK_SELF', 'The host cannot remove themselves.');
      const person = personById(state, id);
      change.announce(`${change.nameOf(by)} removed ${change.nameOf(id)}.`);
      depart(change, person, 'removed');
    },
  }),

  readmit_player: command({
    by: 'host',
    payload: z.object({ playerId }),
    moment: anyTime,
    run(state, { playerId: id }, _, change) {
      const person = personById(state, id);
      if (person.gone !== 'removed') refuse('NOT_REMOVED', 'That player was not removed.');
      person.gone = 'left';
      change.announce(`${change.nameOf(id)} may come back.`);
    },
  }),

  add_player: command({
    by: 'host',
    payload: z.object({ name: typedName }),
    moment: anyTime,
    run(state, { name }, { by }, change) {
      const seat = addPerson(change, [], by);
      introduce(change, seat, name);
      change.log(`${change.nameOf(by)} added ${change.nameOf(seat.id)}, who has no phone.`);
      gameOf(state).join(gameStateOf(state), seat.id, true, change);
    },
  }),

  assign_seat: command({
    by: 'host',
    payload: z.object({ playerId, playedBy: playerId }),
    moment: thisStage,
    run(state, { playerId: id, playedBy }, _, change) {
      const seat = personById(state, id);
      if (seat.gone || isOnOwnPhone(seat) || id === playedBy || id === state.ownerId) {
        refuse(
          'SEAT_HAS_PHONE',
          'Only a player who is away, or has no phone, can be played by someone else.',
        );
      }
      seat.playedBy = withPhone(state, playedBy).id;
      change.announce(`${change.nameOf(playedBy)} now plays for ${change.nameOf(id)}.`);
    },
  }),

  host_transfer: command({
    by: 'host',
    payload: z.object({ newHostId: playerId }),
    moment: thisStage,
    run(state, { newHostId }, _, change) {
      handOver(change, withPhone(state, newHostId).id);
    },
  }),

  claim_seat: command({
    by: 'anyone',
    payload: z.object({ playerId }),
    moment: anyTime,
    run: (state, { playerId: id }, _, change) => {
      fileClaim(change, personById(state, id));
    },
  }),

  answer_claim: command({
    by: 'person',
    payload: z.object({ claimId: eventId, approve: z.boolean() }),
    moment: anyTime,
    run(_, { claimId, approve }, { by }, change) {
      answerClaim(change, claimId, approve, by);
    },
  }),

  lock_room: command({
    by: 'host',
    payload: z.object({ locked: z.boolean() }),
    moment: anyTime,
    run(state, { locked }, _, change) {
      state.lock = locked
        ? change.occasion.devicesHere().filter((device) => !personWith(state, device))
        : null;
      change.announce(locked ? 'The room is locked: nobody new can come in.' : 'The room is open again.');
    },
  }),

  switch_game: command({
    by: 'host',
    payload: z.object({ game: z.enum(GAME_IDS) }),
    moment: thisStage,
    run(_, { game }, __, change) {
      switchGame(change, game);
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
    run(_, __, ___, change) {
      change.erasesRoom = true;
    },
  }),
};

export type RoomPayloads = Payloads<typeof ROOM_COMMANDS>;
