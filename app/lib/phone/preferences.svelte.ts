import { load, save } from '#shared/client/saved.ts';
import { storage } from './storage.ts';

/** A value that this phone remembers. */
export class Remembered<Value> {
  readonly #key: string;
  #value: Value;

  constructor(key: string, fallback: Value) {
    this.#key = key;
    this.#value = $state.raw(load(storage, key, fallback));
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
