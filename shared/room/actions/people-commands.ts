import * as z from 'zod/mini';
import { playerId, typedName } from '../../protocol/frames.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import { thisStage } from '../../rules/command.ts';
import { addPerson, bringIn, depart, handOver } from '../people/membership.ts';
import { isOnOwnPhone, personById, personNamed } from '../people/people.ts';
import { expectFullHost } from '../people/permissions.ts';
import { gameOf, gameStateOf, type Person, type RoomState } from '../state.ts';
import { fact } from '../../text/fact.ts';
import type { Change } from './change.ts';
import { command } from './command.ts';
import type { Scope } from '../../rules/scopes.ts';

const acceptStakes = z.optional(z.boolean());
/** A game moves this scope on when the price of a seat changes. */
const theStakes = (payload: { acceptStakes?: boolean }): Scope | null =>
  payload.acceptStakes ? 'stakes' : null;

function withPhone(state: RoomState, id: PlayerId): Person {
  const person = personById(state, id);
  if (person.gone || person.devices.length === 0) {
    refuse('NEEDS_A_PHONE', fact('room.needsAPhone'));
  }
  return person;
}

function passRoomTo(change: Change, id: PlayerId): void {
  expectFullHost(change.state, change.context.device, change.now);
  handOver(change, withPhone(change.state, id).id);
}

/** Who is in the room, and who hosts it. */
export const peopleCommands = {
  player_join: command({
    by: 'anyone',
    payload: z.object({ name: typedName, wait: z.optional(z.boolean()), acceptStakes }),
    moment: theStakes,
    name: ({ name }) => name,
    run(_, { wait = false, acceptStakes = false }, { seat }, change) {
      const arrival = { id: seat, willWait: wait, acceptsStakes: acceptStakes };
      gameOf(change).on.join(gameStateOf(change), arrival, change);
    },
  }),

  player_leave: command({
    by: 'person',
    /** A host names the successor that they were shown. */
    payload: z.object({ newHostId: z.optional(playerId) }),
    moment: thisStage,
    run(state, { newHostId }, { seat }, change) {
      change.announce(fact('room.left', seat));
      if (seat === state.ownerId) {
        expectFullHost(state, change.context.device, change.now);
        if (newHostId === seat) refuse('PLAYER_NOT_FOUND', fact('room.playerNotFound'));
        if (newHostId) passRoomTo(change, newHostId);
      }
      depart(change, personById(state, seat), 'left');
    },
  }),

  owner_kick_player: command({
    by: 'host',
    payload: z.object({ playerId }),
    moment: thisStage,
    run(state, { playerId: id }, { by }, change) {
      if (id === by) refuse('CANNOT_KICK_SELF', fact('room.cannotKickSelf'));
      const person = personById(state, id);
      change.announce(fact('room.removed', by, id));
      depart(change, person, 'removed');
    },
  }),

  readmit_player: command({
    by: 'host',
    payload: z.object({ playerId, acceptStakes }),
    moment: theStakes,
    run(state, { playerId: id, acceptStakes }, _, change) {
      const person = personById(state, id);
      if (person.gone !== 'removed') refuse('NOT_REMOVED', fact('room.notRemoved'));
      if (person.devices.length === 0) {
        bringIn(change, person, person.name, acceptStakes);
        return;
      }
      person.gone = 'left';
      change.announce(fact('room.mayComeBack', id));
    },
  }),

  add_player: command({
    by: 'host',
    payload: z.object({ name: typedName, acceptStakes }),
    moment: theStakes,
    run(_, { name, acceptStakes }, { by }, change) {
      const namesake = personNamed(change, name);
      const isReturning = namesake?.gone && namesake.devices.length === 0;
      bringIn(change, isReturning ? namesake : addPerson(change, by), name, acceptStakes);
    },
  }),

  assign_seat: command({
    by: 'host',
    payload: z.object({ playerId, playedBy: playerId }),
    moment: thisStage,
    run(state, { playerId: id, playedBy }, _, change) {
      const seat = personById(state, id);
      if (seat.gone || isOnOwnPhone(seat) || id === playedBy || id === state.ownerId) {
        refuse('SEAT_HAS_PHONE', fact('room.seatHasPhone'));
      }
      seat.playedBy = withPhone(state, playedBy).id;
      change.announce(fact('room.playsFor', playedBy, id));
    },
  }),

  host_transfer: command({
    by: 'host',
    payload: z.object({ newHostId: playerId }),
    moment: thisStage,
    run(_, { newHostId }, __, change) {
      passRoomTo(change, newHostId);
    },
  }),
};
