import type { CarriedDebt, Night, Payment } from './night.ts';
import { settle } from './reckon.ts';

/** Moves some of one night's debts into a later night's payments. Both nights are in the same currency. */
export function carry(
  debts: readonly Payment[],
  source: Night,
  target: Night,
  { revision, now }: { revision: number; now: number },
): void {
  const halves = (type: CarriedDebt['type'], { night, chipValue }: Night): CarriedDebt[] =>
    debts.map((debt, index) => {
      const id = `c${revision}-${source.night}-${index}`;
      return { ...debt, type, id, at: now, night, chipValue, fromNight: source.night };
    });
  source.extras = [...source.extras, ...halves('carried-out', source)];
  target.extras = [...target.extras, ...halves('carried-in', target)];
  source.settlement = source.settlement.filter((due) => !debts.includes(due));
  settle(source);
  settle(target);
}
