import * as z from 'zod/mini';
import type { Games } from '../../rules/game.ts';
import { eventId, label, nothing, playerId, typedName } from '../../protocol/frames.ts';
import { Refusal, refuse } from '../../protocol/refusal.ts';
import type { GameId } from '../../protocol/view.ts';
import type { Change } from './change.ts';
import { answerClaim, fileClaim } from '../people/claims.ts';
import { commandsOf, thisStage, type Payloads } from '../../rules/command.ts';
import { handOver } from '../people/host.ts';
import { depart } from '../people/leaving.ts';
import { addPhoneless, isOnOwnPhone, personById, personWith } from '../people/people.ts';
import { gameOf, gameStateOf, turnTo, type Person, type RoomState } from '../state.ts';
import { SUPERSEDED } from './streams.ts';
import { undo } from './undo.ts';

const command = commandsOf<RoomState, Change>();
const anyTime = (): null => null;
/** A game moves this scope on when the price of a seat changes. */
const theStakes = (payload: { acceptStakes?: boolean }): string | null =>
  payload.acceptStakes ? 'stakes' : null;

function withPhone(state: RoomState, id: string): Person {
  const person = personById(state, id);
  if (person.gone || person.devices.length === 0) {
    refuse('NEEDS_A_PHONE', 'Pick someone who is in the game on their own phone.');
  }
  return person;
}

export function expectGame(games: Games, id: string): GameId {
  return Object.hasOwn(games, id)
    ? id
    : refuse('INVALID_PAYLOAD', `game: Pick one of ${Object.keys(games).join(', ')}`);
}

function switchGame(change: Change, id: GameId): void {
  const { state } = change;
  if (id === state.game) refuse('SAME_GAME', 'You are already playing that.');
  gameOf(change).on.suspend(gameStateOf(change), change);
  turnTo(change, id);
  const game = gameOf(change);
  state.gameSinceRow = change.row;
  state.undo = null;
  change.newEpoch();
  change.announce(`Next up: ${game.name}.`);
  for (const person of Object.values(state.people)) {
    if (person.gone) game.on.leave(gameStateOf(change), person.id, 'voluntary', change);
    else if (person.name)
      game.on.join(gameStateOf(change), { id: person.id, willWait: true, acceptsStakes: false }, change);
  }
  game.on.resume?.(gameStateOf(change), change);
}

/** The commands that every game shares. */
export const ROOM_COMMANDS = {
  player_join: command({
    by: 'anyone',
    payload: z.object({
      name: typedName,
      wait: z.optional(z.boolean()),
      acceptStakes: z.optional(z.boolean()),
    }),
    moment: theStakes,
    name: ({ name }) => name,
    run(_, { wait = false, acceptStakes = false }, { seat }, change) {
      gameOf(change).on.join(
        gameStateOf(change),
        { id: seat, willWait: wait, acceptsStakes: acceptStakes },
        change,
      );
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
    payload: z.object({ name: typedName, acceptStakes: z.optional(z.boolean()) }),
    moment: theStakes,
    run(_, { name, acceptStakes = false }, { by }, change) {
      addPhoneless(change, name, by, acceptStakes);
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
        ? change.context.devicesHere().filter((device) => !personWith(state, device))
        : null;
      change.announce(locked ? 'The room is locked: nobody new can come in.' : 'The room is open again.');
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
