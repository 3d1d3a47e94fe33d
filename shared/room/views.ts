import { GAME_IDS, GAMES } from '../games/registry.ts';
import type { PersonView, PublicView, RoomView, YourView } from '../protocol/view.ts';
import { mayAnswer } from './claims.ts';
import { runsPlay } from './host.ts';
import { personWith, playsSeat } from './people.ts';
import { connectionStatus } from './connection-status.ts';
import { gameOf, gameStateOf, standingOf, type Device, type Person, type RoomState } from './state.ts';

function personView(person: Person): PersonView {
  const { id, name, awaySince, playedBy, gone } = person;
  const hasPhone = person.devices.length > 0;
  return { id, name, connectionStatus: connectionStatus(person), awaySince, hasPhone, playedBy, gone };
}

function publicView(state: RoomState): Omit<PublicView, 'revision'> {
  const scores: PublicView['scores'] = {};
  for (const id of GAME_IDS) if (id in state.games) scores[id] = GAMES[id].scores(state.games[id]);
  return {
    ...(gameOf(state).view(gameStateOf(state), state) as object),
    ...standingOf(state),
    id: state.code,
    game: state.game,
    ownerId: state.ownerId,
    standInId: state.standInId,
    locked: state.lock !== null,
    people: Object.values(state.people).map(personView),
    notice: state.notice,
    lastStep: state.undo?.step ?? null,
    scores,
  };
}

function yourView(state: RoomState, device: Device | null): YourView {
  const id = (device !== null && personWith(state, device)?.id) || '';
  const seats: YourView['seats'] = {};
  for (const seat of Object.values(state.people)) {
    if (seat.gone === null && playsSeat(id, seat))
      seats[seat.id] = gameOf(state).seatView(gameStateOf(state), seat.id);
  }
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
  readonly shared: Omit<PublicView, 'revision'>;
  readonly #yours = new Map<Device | null, YourView>();

  constructor(state: RoomState) {
    this.state = state;
    this.shared = publicView(state);
  }

  /** A display has no device: it is nobody, whoever opened it. */
  you(device: Device | null): YourView {
    const view = this.#yours.get(device) ?? yourView(this.state, device);
    this.#yours.set(device, view);
    return view;
  }

  whole(device: Device | null): RoomView {
    return { ...this.shared, revision: this.state.revision, you: this.you(device) };
  }
}
