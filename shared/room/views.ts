import { GAME_IDS, GAMES } from '../games/registry.ts';
import { diff, type Patch } from '../protocol/patch.ts';
import type { PublicView, RoomView, Standing, YourView } from '../protocol/view.ts';
import { mayAnswer } from './claims.ts';
import { runsPlay } from './host.ts';
import { Roster, type Place } from './roster.ts';
import { gameOf, gameStateOf, standingOf, type Device, type RoomState } from './state.ts';

type RoomFacts = Omit<PublicView, 'revision' | keyof Standing>;

function roomFacts(state: RoomState, { people }: Roster): RoomFacts {
  const scores: PublicView['scores'] = {};
  for (const id of GAME_IDS) if (id in state.games) scores[id] = GAMES[id].scores(state.games[id]);
  return {
    id: state.code,
    game: state.game,
    ownerId: state.ownerId,
    standInId: state.standInId,
    locked: state.lock !== null,
    people,
    notice: state.notice,
    lastStep: state.undo?.step ?? null,
    scores,
  };
}

function yourView(state: RoomState, device: Device | null, { id, seats: seatIds }: Place): YourView {
  const seats: YourView['seats'] = {};
  for (const seat of seatIds) seats[seat] = gameOf(state).seatView(gameStateOf(state), seat);
  const claim = state.claims.find((asked) => asked.device === device);
  return {
    playerId: id || null,
    isHost: id === state.ownerId,
    runsPlay: runsPlay(state, id),
    seats,
    claim: claim ? { playerId: claim.playerId, denied: claim.denied } : null,
    approvals: state.claims
      .filter((asked) => mayAnswer(state, asked, id))
      .map((asked) => ({ claimId: asked.id, playerId: asked.playerId })),
  };
}

/** All that phones may know of one state. Nothing else in the state ever leaves the room. */
export class Views {
  readonly state: RoomState;
  readonly #roster: Roster;
  // The public view is kept in its three parts, since joining them costs more than making them.
  readonly #game: object;
  readonly #standing: Standing;
  readonly #facts: RoomFacts;
  readonly #yours = new Map<Device | null, YourView>();

  constructor(state: RoomState, before?: Views) {
    this.state = state;
    this.#roster = before?.state.people === state.people ? before.#roster : new Roster(state.people);
    this.#game = gameOf(state).view(gameStateOf(state), state) as object;
    this.#standing = standingOf(state);
    this.#facts = roomFacts(state, this.#roster);
  }

  /** A display has no device: it is nobody, whoever opened it. */
  you(device: Device | null): YourView {
    let view = this.#yours.get(device);
    if (!view) this.#yours.set(device, (view = yourView(this.state, device, this.#roster.placeOf(device))));
    return view;
  }

  whole(device: Device | null): RoomView {
    const { revision } = this.state;
    return { ...this.#game, ...this.#standing, ...this.#facts, revision, you: this.you(device) };
  }

  /** What has changed for everyone. */
  publicSince(before: Views): Patch {
    const patch = diff(before.#game, this.#game);
    diff(before.#standing, this.#standing, [], patch);
    return diff(before.#facts, this.#facts, [], patch);
  }
}
