import { randomBelow } from '#shared/random.ts';
import { seededRandom } from '../support/random.ts';

export function diceFor(seed) {
  const random = seededRandom(seed);
  return {
    random,
    chance: (odds) => random() < odds,
    between: (least, most) => least + randomBelow(most - least + 1, random),
    pick: (items) => items[randomBelow(items.length, random)],
  };
}
