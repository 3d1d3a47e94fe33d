import type { Games } from '../../rules/game.ts';
import { nextStandIn } from '../people/stand-in.ts';
import { dealersOf } from '../people/permissions.ts';
import { packPerson, type PackedPerson } from '../../protocol/packed-people.ts';
import { diff, type Patch } from '../../protocol/patch.ts';
import type { Line, PlayerId, PublicView, RoomView, Standing, YourView } from '../../protocol/view.ts';
import { Roster, type Place } from './roster.ts';
import {
  gameOf,
  gameStateOf,
  standingOf,
  type Device,
  type RoomData,
  type RoomState,
  type StoredLine,
} from '../state.ts';
import { inEnglish, worded } from './english.ts';

type RoomPart = Omit<PublicView, 'revision' | keyof Standing>;

function lineView(room: RoomData, line: StoredLine | null = null): Line | null {
  return line && { eventId: line.eventId, fact: line.text, text: inEnglish(line.text, room) };
}

function roomPart(room: RoomData, { people }: Roster, mayDeal: PlayerId[]): RoomPart {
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
    notice: lineView(room, state.notice),
    lastStep: lineView(room, state.undo?.step),
    lastUndo: lineView(room, state.redo?.undo),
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
  readonly #room: RoomPart;
  readonly #seats = new Map<Place, YourView['seats']>();

  constructor({ state, games }: RoomData, before?: Views) {
    this.games = games;
    this.state = state;
    const roster = before && before.#roster;
    this.#roster = roster?.stillFits(state) ? roster : new Roster(state, roster);
    this.#game = gameOf(this).view(gameStateOf(this), state, (told) => inEnglish(told, this));
    const standing = standingOf(this);
    const { stage, seated, waiting, openings, closed, waitsOnHost } = standing;
    const waitingOn =
      waitsOnHost && standing.waitingOn.length === 0
        ? [state.standInId ?? state.ownerId]
        : standing.waitingOn;
    this.#standing = { stage, seated, waiting, openings, waitingOn, closed: closed && worded(closed, this) };
    this.#room = roomPart(this, this.#roster, dealersOf(this, standing));
  }

  playerIdOf(device: Device | null): PlayerId | null {
    return this.#roster.place(device).role.playerId;
  }

  whole(device: Device | null): RoomView {
    const place = this.#roster.place(device);
    const you = { ...place.role, seats: this.#seatsOf(place) };
    return { ...this.#game, ...this.#standing, ...this.#room, revision: this.state.revision, you };
  }

  /** The whole room, with its people beside it in a third of the bytes. */
  packed(device: Device | null): { room: RoomView; people: PackedPerson[] } {
    return { room: { ...this.whole(device), people: [] }, people: this.#roster.people.map(packPerson) };
  }

  /** It is another stage, or someone else's turn. */
  hasMovedOn(before: Views): boolean {
    const [was, is] = [before.#standing, this.#standing];
    return was.stage !== is.stage || was.waitingOn[0] !== is.waitingOn[0];
  }

  /** What has changed for everyone. */
  publicSince(before: Views): Patch {
    const patch = diff(before.#game, this.#game);
    diff(before.#standing, this.#standing, [], patch);
    return diff(before.#room, this.#room, [], patch);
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
