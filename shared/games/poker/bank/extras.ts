import type { Extra, Night, Payment } from './night.ts';

/** The payments that would leave everyone as this does. Paying for someone's pizza is as good as paying them. */
export function asPayments(extra: Extra): Payment[] {
  if (extra.type === 'cost') {
    return extra.shares.map(({ playerId, money }) => ({
      from: extra.paidBy,
      to: playerId,
      amount: 0,
      money,
    }));
  }
  return [extra.type === 'carried-out' ? extra : { ...extra, from: extra.to, to: extra.from }];
}

/** Undo can bring both halves of a carried debt into one night, where they cancel out. */
export function extrasOf({ extras }: Pick<Night, 'extras'>): Extra[] {
  return extras.filter((extra) => !extras.some(({ id, type }) => id === extra.id && type !== extra.type));
}
