import { load, save } from '#shared/client/saved.ts';
import { storage } from './storage.ts';

/** A value that this phone remembers. */
export class Remembered<Value> {
  readonly #key: string;
  #value: Value;

  /** A saved value is used only if it is shaped like the example. */
  constructor(key: string, fallback: Value, example: unknown = fallback) {
    this.#key = key;
    this.#value = $state.raw(load(storage, key, fallback, example));
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    save(storage, this.#key, value);
  }
}

export const myName = new Remembered('name', '');
export const turnSound = new Remembered('turn-sound', false);
