import type { Random } from '../random.ts';

/** One socket. After `close` it reports nothing more. */
export interface Socket {
  send(text: string): void;
  close(): void;
}

export interface SocketEvents {
  open(): void;
  message(text: string): void;
  close(code: number): void;
}

export interface Network {
  dial(events: SocketEvents, options: { compressed: boolean }): Socket;
  /** Whether the server answers a plain request. */
  probe(done: (reachable: boolean) => void): void;
}

export interface Clock {
  now(): number;
  /** Returns a function that cancels. */
  after(ms: number, task: () => void): () => void;
}

/** The phone's own storage, shared between its tabs. */
export interface KeyValueStore {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
}

/** What a client needs from wherever it runs. */
export interface ClientPlatform {
  network: Network;
  clock: Clock;
  storage: KeyValueStore;
  random: Random;
}
