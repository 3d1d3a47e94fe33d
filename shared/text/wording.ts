import type { Fact, FactOrText } from './fact.ts';
import { formatsFor, isolate, type Formats } from './formats.ts';
import type { Currency } from '../currency.ts';

/** What a sentence may use to word its params. */
export interface Reader extends Formats {
  name(playerId: string): string;
  names(playerIds: readonly string[]): string;
  /** Text that somebody typed. */
  typed(text: string): string;
  say(fact: FactOrText): string;
  /** A stake: money inside `inMoney`, and otherwise `plain`, or just the number. */
  stake(amount: number, plain?: string): string;
  /** Says a fact whose stakes are in this currency's smallest unit. */
  inMoney(currency: string, decimals: number, fact: FactOrText): string;
}

/** What a `words.ts` exports: a sentence for each key. */
export type Words = (reader: Reader) => Record<string, (...params: never[]) => string>;

/** Words a fact. Null if it, or a fact inside it, has a key that this version does not know. */
export type Wording = (fact: FactOrText, nameOf?: (playerId: string) => string | undefined) => string | null;

/** The protocol's English, in which programs expect 1000 and not 1,000. */
export const PROTOCOL_ENGLISH: Formats = formatsFor('en', 'en', { useGrouping: false });

export function wordingFor(words: readonly Words[], formats: Formats): Wording {
  let unknown: Fact[] = [];
  let unit: Currency | null = null;
  let nameOf: Parameters<Wording>[1];
  // Only a host can be without a name.
  const name = (playerId: string): string => isolate(nameOf?.(playerId) || say({ key: 'protocol.theHost' }));
  const names = (playerIds: readonly string[]): string => formats.list(playerIds.map(name));
  const reader: Reader = { ...formats, name, names, typed: isolate, say, stake, inMoney };
  const sentences = new Map(words.flatMap((area) => Object.entries(area(reader))));

  function say(fact: FactOrText): string {
    if (typeof fact === 'string') return fact;
    const sentence = sentences.get(fact.key);
    if (!sentence) unknown.push(fact);
    return sentence?.(...((fact.params ?? []) as never[])) ?? '';
  }

  function stake(amount: number, plain = formats.number(amount)): string {
    return unit ? formats.money({ ...unit, amount }) : plain;
  }

  function inMoney(currency: string, decimals: number, fact: FactOrText): string {
    unit = { currency, decimals };
    const text = say(fact);
    unit = null;
    return text;
  }

  return (fact, lookUp) => {
    nameOf = lookUp;
    unknown = [];
    const text = say(fact);
    return unknown.length === 0 ? text : null;
  };
}
