import { current, isDraft } from 'mutative';

/** A draft as it stands, without the proxies that make reading it slow. Never put a part of it back. */
export function plain<Value extends object>(value: Value): Readonly<Value> {
  return isDraft(value) ? current(value) : value;
}
