import { getContext, setContext } from 'svelte';
import { createSubscriber } from 'svelte/reactivity';
import { storage } from '#app/lib/phone/storage.ts';
import { toast } from '#app/lib/ui/toast.svelte.ts';
import { guardTaps } from '#app/lib/ui/tap-guard.ts';
import { Client, type Credentials } from '#shared/client/client.ts';
import type { Health } from '#shared/client/connection.ts';
import type { Action, Tap } from '#shared/client/outbox.ts';
import type { ClientPlatform, KeyValueStore } from '#shared/client/platform.ts';
import { discard, load, save, seatKey } from '#shared/client/saved.ts';
import type { Answer, HistoryEntry } from '#shared/protocol/messages.ts';
import { isolate } from '#shared/text/formats.ts';
import { GAME_NOT_FOUND, ROOM_DELETED, type Problem, type WordedProblem } from '#shared/protocol/refusal.ts';
import type { GameId, PersonView, PlayerId, RoomView } from '#shared/protocol/view.ts';
import type { RoomPayloads } from '#shared/room/actions/commands.ts';
import { followRoom, pickSeat, seatOnTurn, type SeatOnScreen } from './seat-on-screen.ts';
import { tellRefusal } from './waiting-taps.ts';
import type { GameEntry } from './game-entry.ts';
import { explain, say } from '#app/lib/text/say.svelte.ts';
import { fact, type FactOrText } from '#shared/text/fact.ts';

export interface RoomAddress {
  code: string;
  session: string;
  display?: boolean;
  credentials?: Credentials;
  /** The room runs in this browser, with every seat on this device. */
  local?: boolean;
  /** The room is in this page's memory, and the other players are bots. */
  practice?: boolean;
}

export interface SendOptions extends Pick<Tap, 'as' | 'key' | 'moment'> {
  /** The caller shows a refusal itself. Otherwise it is a toast. */
  quiet?: boolean;
}

type Commands<Payloads> = Payloads & RoomPayloads;
const TICK_MS = 250;

/** A room as screens see it: reactive, and typed for one game. */
export class LiveRoom<View = unknown, SeatView = unknown, Payloads = unknown> {
  readonly client: Client;
  readonly isLocal: boolean;
  readonly isPractice: boolean;
  readonly isDisplay: boolean;
  readonly gameEntry: (id: GameId) => GameEntry;
  /** Where screens keep what they remember about this room. */
  readonly storage: KeyValueStore;
  health = $state<Health>('connecting');
  trouble = $state.raw<WordedProblem | null>(null);
  wasRestored = $state(false);
  pending = $state.raw<Action[]>([]);
  /** Set by a screen on which the row of seats would mislead. */
  hidesSeats = $state(false);
  #room = $state.raw<RoomView | null>(null);
  readonly #askers = new WeakMap<Action, (answer: Answer) => boolean>();
  readonly #everyTick = createSubscriber((update) => {
    const timer = setInterval(update, TICK_MS);
    return () => clearInterval(timer);
  });

  #shown = $state.raw<SeatOnScreen | null>(null);
  readonly #savedAs: string;

  /** Which of this device's seats the game is waiting for. */
  readonly seatOnTurn = $derived.by(() => this.#room && seatOnTurn(this.#room));

  /** It is handed the games, whose screens import it. */
  constructor(
    platform: ClientPlatform,
    gameEntry: (id: GameId) => GameEntry,
    { local = false, practice = false, ...address }: RoomAddress,
  ) {
    this.gameEntry = gameEntry;
    this.isLocal = local;
    this.isPractice = practice;
    this.storage = practice ? platform.storage : storage;
    this.isDisplay = address.display ?? false;
    this.#savedAs = seatKey(address.display ? `${address.code}/table` : address.code);
    // Whoever reloads a shared device may not be whoever lifted the cover.
    const saved = load<SeatOnScreen | null>(this.storage, this.#savedAs, null, { at: {} });
    this.#shown = saved && { ...saved, cover: saved.cover ?? 'passed' };
    this.client = new Client(platform, {
      ...address,
      onChange: () => this.#refresh(),
      onAnswer: (action, answer) => {
        const isHandled = this.#askers.get(action)?.(answer) ?? false;
        if (!isHandled) tellRefusal(action, answer, this.client.room);
      },
    });
    this.#refresh();
  }

  /** Why the room will not have this phone, if it will not. */
  get refusal(): Problem | WordedProblem | null {
    if (this.health !== 'refused') return null;
    // A room that this phone has seen is not a mistyped code.
    return this.trouble?.code === GAME_NOT_FOUND.code && this.isLoaded ? ROOM_DELETED : this.trouble;
  }

  get isLoaded(): boolean {
    return this.#room !== null;
  }

  get room(): RoomView<View, SeatView> {
    if (!this.#room) throw new Error('The room has not been loaded yet');
    return this.#room as RoomView<View, SeatView>;
  }

  get game(): GameEntry {
    return this.gameEntry(this.room.game);
  }

  /** The seat on screen. */
  get seatId(): PlayerId | null {
    return this.#shown?.id ?? null;
  }

  set seatId(id: PlayerId) {
    if (this.#shown) this.#show(pickSeat(this.#shown, id));
  }

  /** While there is one, the seat's secrets stay off the screen. */
  get cover(): SeatOnScreen['cover'] {
    return this.#shown?.cover ?? null;
  }

  uncover(): void {
    if (this.#shown) this.#show({ ...this.#shown, cover: null });
  }

  get seat(): SeatView | undefined {
    return this.room.you.seats[this.seatId ?? ''];
  }

  /** For `as`: the seat on screen, unless it is my own. */
  get actingFor(): PlayerId | undefined {
    return this.seatId === this.room.you.playerId ? undefined : (this.seatId ?? undefined);
  }

  /** The server's time. Whatever reads it is redrawn as it passes. */
  get now(): number {
    this.#everyTick();
    return this.client.now();
  }

  person(id: PlayerId | null): PersonView | undefined {
    return this.room.people.find((person) => person.id === id);
  }

  /** Safe to put in a sentence. */
  nameOf(id: PlayerId | null): string {
    return isolate(this.person(id)?.name || say(fact('protocol.theHost')));
  }

  /** Words a fact of this room in this phone's language, or else as the server did. */
  say(told: FactOrText | undefined, english?: string): string {
    return say(told, english, this.#room?.people);
  }

  explain(problem: Problem | WordedProblem | null): string {
    return explain(problem, this.#room?.people);
  }

  /** A line of the log. It fetches the sentences of a game that this phone has not shown yet. */
  sayEntry({ game, facts, lines }: HistoryEntry): string {
    void this.gameEntry(game)
      .load()
      .catch(() => undefined);
    return facts.map((told, index) => this.say(told, lines[index])).join(' ');
  }

  isAway(id: PlayerId): boolean {
    return this.person(id)?.awaySince !== null;
  }

  /** Resolves with the room's answer, however long the network takes. */
  send<Type extends keyof Commands<Payloads> & string>(
    type: Type,
    payload: Commands<Payloads>[Type],
    options: SendOptions = {},
  ): Promise<Answer> {
    return this.sendTap({ type, payload, ...options });
  }

  sendTap({ quiet = false, ...tap }: Tap & SendOptions): Promise<Answer> {
    const { refusal } = this;
    if (refusal) {
      const message = explain(refusal);
      if (!quiet) toast(message);
      return Promise.resolve({ success: false, error: { ...refusal, message } });
    }
    return new Promise((resolve) => {
      this.#askers.set(this.client.send(tap), (answer) => {
        resolve(answer);
        return quiet;
      });
    });
  }

  /** The unanswered commands of one type, oldest first. */
  sending<Type extends keyof Commands<Payloads> & string>(
    type: Type,
  ): (Action & { payload: Commands<Payloads>[Type] })[] {
    return this.pending.filter(
      (action): action is Action & { payload: Commands<Payloads>[Type] } => action.type === type,
    );
  }

  isSending(type: keyof Commands<Payloads> & string): boolean {
    return this.sending(type).length > 0;
  }

  #refresh(): void {
    const { room, health, trouble, pending } = this.client;
    this.#room = room;
    this.health = health;
    this.trouble = trouble;
    this.pending = pending;
    this.wasRestored = this.client.wasRestored;
    if (room) this.#show(followRoom(this.#shown, room));
  }

  #show(shown: SeatOnScreen): void {
    const was = this.#shown;
    if (JSON.stringify(shown) === JSON.stringify(was)) return;
    this.#shown = shown;
    if (shown.id !== was?.id || shown.cover !== was.cover || shown.at.stage !== was.at.stage) guardTaps();
    const isShared = Object.keys(this.room.you.seats).length > 1;
    if (isShared || shown.cover) save(this.storage, this.#savedAs, shown);
    else discard(this.storage, this.#savedAs);
  }
}

const CONTEXT = 'room';

export function provideRoom(live: LiveRoom): LiveRoom {
  return setContext(CONTEXT, live);
}

/** The room around this component. A game's screens are only shown while the room plays that game. */
export function liveRoom<View = unknown, SeatView = unknown, Payloads = unknown>(): LiveRoom<
  View,
  SeatView,
  Payloads
> {
  return getContext(CONTEXT);
}
