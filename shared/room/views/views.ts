import type { Games } from '../../rules/game.ts';
import { nextStandIn } from '../people/stand-in.ts';
import { dealersOf } from '../people/permissions.ts';
import { diff, type Patch } from '../../protocol/patch.ts';
import type { PlayerId, PublicView, RoomView, Standing, YourView } from '../../protocol/view.ts';
import { Roster, type Place } from './roster.ts';
import { gameOf, gameStateOf, standingOf, type Device, type RoomData, type RoomState } from '../state.ts';

type RoomFacts = Omit<PublicView, 'revision' | keyof Standing>;

function roomFacts(room: RoomData, { people }: Roster, mayDeal: PlayerId[]): RoomFacts {
  const { state } = room;
  const scores: PublicView['scores'] = {};
  const winnings: PublicView['winnings'] = {};
  for (const id in state.games) {
    const game = gameOf(room, id);
    scores[id] = game.scores(state.games[id]);
    if (game.winnings) winnings[id] = game.winnings(state.games[id]);
  }
  return {
    id: state.code,
    game: state.game,
    ownerId: state.ownerId,
    standInId: state.standInId,
    nextStandIn: nextStandIn(room),
    mayDeal,
    locked: state.lock !== null,
    people,
    notice: state.notice,
    lastStep: state.undo?.step ?? null,
    lastUndo: state.redo?.undo ?? null,
    scores,
    winnings,
  };
}

/** All that phones may know of one state. Nothing else in the state ever leaves the room. */
export class Views {
  readonly state: RoomState;
  readonly games: Games;
  readonly #roster: Roster;
  // The public view is kept in its three parts, since joining them costs more than making them.
  readonly #game: object;
  readonly #standing: Standing;
  readonly #facts: RoomFacts;
  readonly #seats = new Map<Place, YourView['seats']>();

  constructor({ state, games }: RoomData, before?: Views) {
    this.games = games;
    this.state = state;
    this.#roster = before && before.#roster.stillFits(state) ? before.#roster : new Roster(state);
    this.#game = gameOf(this).view(gameStateOf(this), state);
    const standing = standingOf(this);
    const { stage, seated, waiting, openings, closed, waitsOnHost } = standing;
    const waitingOn =
      waitsOnHost && standing.waitingOn.length === 0
        ? [state.standInId ?? state.ownerId]
        : standing.waitingOn;
    this.#standing = { stage, seated, waiting, openings, waitingOn, closed };
    this.#facts = roomFacts(this, this.#roster, dealersOf(this, standing));
  }

  playerIdOf(device: Device | null): PlayerId | null {
    return this.#roster.place(device).role.playerId;
  }

  whole(device: Device | null): RoomView {
    const place = this.#roster.place(device);
    const you = { ...place.role, seats: this.#seatsOf(place) };
    return { ...this.#game, ...this.#standing, ...this.#facts, revision: this.state.revision, you };
  }

  /** What has changed for everyone. */
  publicSince(before: Views): Patch {
    const patch = diff(before.#game, this.#game);
    diff(before.#standing, this.#standing, [], patch);
    return diff(before.#facts, this.#facts, [], patch);
  }

  /** What has changed for one device alone. */
  privateSince(before: Views, device: Device | null): Patch {
    const was = before.#roster.place(device);
    const place = this.#roster.place(device);
    const patch = diff(was.role, place.role, ['you']);
    return diff(before.#seatsOf(was), this.#seatsOf(place), ['you', 'seats'], patch);
  }

  #seatsOf(place: Place): YourView['seats'] {
    let seats = this.#seats.get(place);
    if (seats) return seats;
    this.#seats.set(place, (seats = {}));
    for (const id of place.seatIds) seats[id] = gameOf(this).seatView(gameStateOf(this), id);
    return seats;
  }
}
