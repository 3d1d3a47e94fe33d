import { CLOSE, HEARTBEAT_MS, SECOND_MS } from '../protocol/limits.ts';
import type { RoomMessage } from '../protocol/messages.ts';
import type { WordedProblem } from '../protocol/refusal.ts';
import { Dialler } from './dialler.ts';
import { Timer } from './timer.ts';
import type { Socket, ClientPlatform } from './platform.ts';

const SHORTEST_PATIENCE_MS = SECOND_MS;
const LONGEST_PATIENCE_MS = 12 * SECOND_MS;
/** A link that has been quick is given up on sooner: this long, and a generous number of its round trips. */
const QUICKEST_PONG = { ms: 150, roundTrips: 8 };
/** A socket that closes sooner than this after joining is redialled gently, or it could loop. */
const SETTLED_MS = 2 * SECOND_MS;

/** `blocked`: plain requests get through and sockets do not. `refused`: the room will not have us. */
export type Health = 'connecting' | 'live' | 'lost' | 'blocked' | 'refused';

export interface ConnectionEvents {
  hello(): string;
  /** Whether so many phones share the room that redialling at a short delay would itself slow it. */
  isCrowded(): boolean;
  messages(messages: RoomMessage[]): void;
  /** Why the room is about to close a socket. */
  turnedAway(problem: WordedProblem): void;
  changed(): void;
}

/** Suspects early and gives up late: an overdue answer dials a second socket, and the first to answer wins. */
export class Connection {
  readonly #platform: ClientPlatform;
  readonly #events: ConnectionEvents;
  readonly #dialler: Dialler;
  readonly #heartbeat: Timer;
  readonly #pongDue: Timer;
  readonly #answerLate: Timer;
  readonly #answerDue: Timer;
  #line: Socket | null = null;
  /** Null for a ping from before the page last slept: its pong may have waited on a socket that has since died. */
  #pingsAt: (number | null)[] = [];
  #answersOwed = 0;
  #owedSince: number | null = null;
  #roundTripMs = 0;
  #joinedAt = 0;
  #quickCloses = 0;
  #hidden = false;
  #health: Health = 'connecting';

  constructor(platform: ClientPlatform, events: ConnectionEvents) {
    this.#platform = platform;
    this.#events = events;
    this.#heartbeat = new Timer(platform.clock);
    this.#pongDue = new Timer(platform.clock);
    this.#answerLate = new Timer(platform.clock);
    this.#answerDue = new Timer(platform.clock);
    this.#dialler = new Dialler(platform, {
      hello: () => events.hello(),
      patienceMs: () => this.#patienceMs,
      through: (socket, roundTripMs) => {
        this.#adopt(socket, roundTripMs);
        return {
          message: (text) => {
            this.#heard(text);
          },
          close: (code) => {
            this.#lineClosed(code);
          },
        };
      },
      turnedAway: (messages) => {
        this.#noteReason(messages.at(-1));
      },
      makeWay: () => {
        this.#dropLine();
      },
      refused: () => {
        this.#refused();
      },
      failing: () => {
        if (this.#hidden) this.#dialler.stop();
        this.#report(this.#dialler.isBlocked ? 'blocked' : 'lost');
      },
    });
  }

  get health(): Health {
    return this.#health;
  }

  get #patienceMs(): number {
    return Math.min(LONGEST_PATIENCE_MS, Math.max(SHORTEST_PATIENCE_MS, 3 * this.#roundTripMs));
  }

  /** The runtime answers a ping without the room, so a pong has less excuse to be late than an answer. */
  get #pongPatienceMs(): number {
    // With no tap waiting there is no hurry, and the radio may be dozing.
    const leastMs = this.#answersOwed > 0 ? QUICKEST_PONG.ms : 3 * QUICKEST_PONG.ms;
    const quickMs = leastMs + QUICKEST_PONG.roundTrips * this.#roundTripMs;
    return this.#events.isCrowded() ? this.#patienceMs : Math.min(quickMs, this.#patienceMs);
  }

  /** For when the socket may have died unnoticed: the page is back, or the network has changed. */
  check(): void {
    // Knocking again and again must not keep restarting a slow attempt.
    if (this.#health === 'refused' && this.#dialler.isDialling) return;
    this.#pingsAt.fill(null);
    this.#owedSince = null;
    this.#dialler.dialNow();
    if (this.#line) this.#ping();
  }

  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    if (!hidden) return;
    this.#heartbeat.clear();
    this.#pongDue.clear();
    if (this.#answersOwed === 0) this.#dialler.stop();
  }

  /** For a frame with no answer. It is dropped if there is no socket. */
  tell(frame: object): void {
    this.#line?.send(JSON.stringify(frame));
  }

  /** For a frame that the room answers. Says whether there was a socket to send it on. */
  ask(frame: object): boolean {
    if (!this.#line) return false;
    if (this.#answersOwed++ === 0) this.#awaitAnswer();
    this.tell(frame);
    return true;
  }

  /** Starts again on a new socket, which brings the whole room. */
  rejoin(): void {
    this.#lineClosed(CLOSE.rejoin);
  }

  close(): void {
    this.#dropLine();
    this.#dialler.stop();
  }

  #adopt(socket: Socket, roundTripMs: number): void {
    this.#dropLine();
    this.#line = socket;
    this.#joinedAt = this.#platform.clock.now();
    this.#roundTripMs = roundTripMs;
    this.#health = 'live';
    this.#beatLater();
  }

  #heard(text: string): void {
    if (text === 'pong') {
      this.#ponged(this.#pingsAt.shift() ?? null);
      return;
    }
    const messages = JSON.parse(text) as RoomMessage[];
    if (this.#answersOwed > 0 && messages.some(({ type }) => type === 'action_ack' || type === 'history')) {
      this.#measure(this.#owedSince);
      this.#dialler.working();
      if (--this.#answersOwed > 0) this.#awaitAnswer();
      else for (const timer of [this.#answerLate, this.#answerDue]) timer.clear();
      if (this.#pingsAt.length === 0) this.#reassured();
    }
    this.#noteReason(messages[0]);
    this.#events.messages(messages);
  }

  #ponged(pingAt: number | null): void {
    if (pingAt === null) return;
    this.#measure(pingAt);
    this.#pongDue.clear();
    if (this.#answersOwed === 0) this.#dialler.working();
    this.#reassured();
  }

  #noteReason(message: RoomMessage | undefined): void {
    if (message?.type === 'error') this.#events.turnedAway(message.payload);
  }

  /** Believes a slow sample sooner than a quick one, because a needless redial costs more on a slow link. */
  #measure(since: number | null): void {
    // A page that was frozen in between would measure its own sleep.
    if (since === null || this.#hidden) return;
    const sampleMs = Math.min(LONGEST_PATIENCE_MS, Math.max(0, this.#platform.clock.now() - since));
    this.#roundTripMs += (sampleMs > this.#roundTripMs ? 0.5 : 0.25) * (sampleMs - this.#roundTripMs);
  }

  /** A pong does not excuse an overdue answer: the runtime sends it without the room. */
  #reassured(): void {
    if (this.#answersOwed > 0 && !this.#answerDue.isSet) return;
    this.#dialler.stop();
    this.#report('live');
  }

  #awaitAnswer(): void {
    this.#owedSince = this.#platform.clock.now();
    this.#answerDue.set(this.#patienceMs, this.#suspect);
    // An early ping tells a dead socket from a slow room.
    if (this.#pongPatienceMs < this.#patienceMs) this.#answerLate.set(this.#pongPatienceMs / 2, this.#ping);
  }

  readonly #ping = (): void => {
    this.#pingsAt.push(this.#platform.clock.now());
    if (!this.#pongDue.isSet) this.#pongDue.set(this.#pongPatienceMs, this.#suspect);
    this.#beatLater();
    this.#line?.send('ping');
  };

  #beatLater(): void {
    if (!this.#hidden) this.#heartbeat.set(HEARTBEAT_MS, this.#ping);
  }

  readonly #suspect = (): void => {
    if (!this.#dialler.isDialling) this.#dialler.dialNow();
    if (this.#health === 'live') this.#report('lost');
  };

  #lineClosed(code: number): void {
    if (code === CLOSE.refused) {
      this.#refused();
      return;
    }
    const hasWork = !this.#hidden || this.#answersOwed > 0;
    this.#dropLine();
    const livedMs = this.#platform.clock.now() - this.#joinedAt;
    this.#quickCloses = livedMs < SETTLED_MS ? this.#quickCloses + 1 : 0;
    const isLooping = this.#quickCloses > 3;
    if (isLooping) this.#dialler.stopCompressing();
    if (!hasWork) this.#dialler.stop();
    else if (code === CLOSE.busy || isLooping) this.#dialler.dialGently();
    else this.#dialler.dialNow();
    this.#report('lost');
  }

  #refused(): void {
    this.close();
    this.#report('refused');
  }

  #dropLine(): void {
    this.#line?.close();
    this.#line = null;
    this.#pingsAt = [];
    this.#answersOwed = 0;
    for (const timer of [this.#heartbeat, this.#pongDue, this.#answerLate, this.#answerDue]) timer.clear();
  }

  #report(health: Health): void {
    if (health === this.#health) return;
    this.#health = health;
    this.#events.changed();
  }
}
