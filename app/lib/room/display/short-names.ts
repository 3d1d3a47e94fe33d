import { namesWithin } from '#app/lib/names/names-within.ts';

const NAME_EMS = 11;

/** Each name as a TV says it: short enough for a sentence, and unlike every other. */
export function shortNamesOf(names: string[]): Map<string | undefined, string> {
  const whole = [...new Set(names)];
  // A line could break after an ellipsis, and make two names of one.
  const short = namesWithin(whole, NAME_EMS).map((name) => name.replace(/…(?=.)/, '…\u2060'));
  return new Map(short.map((name, at) => [whole[at], name]));
}
