export type SheetName =
  | 'ledger'
  | 'entries'
  | 'value'
  | 'plan'
  | 'replan'
  | 'clock'
  | 'chop'
  | 'hands'
  | 'chart'
  | 'exports'
  | 'earlier'
  | 'season'
  | 'again';

export function sheetTitle(name: SheetName): string {
  return {
    ledger: 'Ledger and settle up',
    entries: 'Every entry',
    value: 'Chip value',
    plan: 'Set up a tournament',
    replan: 'Edit the tournament',
    clock: 'Clock and prizes',
    chop: 'Agree a chop',
    hands: 'Hand history',
    chart: 'Stack chart',
    exports: 'Summary and exports',
    earlier: 'Earlier nights',
    season: 'Season standings',
    again: 'Same table again',
  }[name];
}
