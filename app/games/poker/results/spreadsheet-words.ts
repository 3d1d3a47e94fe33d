export function headingsOf(sheet: 'ledger' | 'hands' | 'season'): string[] {
  // @wc-include
  // @wc-context: a spreadsheet's heading
  const headings = {
    ledger: ['time', 'player', 'entry', 'to', 'chips', 'money', 'currency'],
    hands: [
      ...['hand', 'time', 'small blind', 'big blind', 'ante', 'big-blind ante'],
      ...['player', 'seat', 'before', 'after', 'change', 'outcome', 'actions', 'game', 'currency'],
    ],
    season: ['season', 'player', 'net', 'nights', 'best night', 'tournament wins', 'currency'],
  };
  return headings[sheet];
}

/** The word for a kind of entry, an outcome or a move. */
export function cellFor(kind: string): string {
  // @wc-include
  // @wc-context: in a spreadsheet, a kind of ledger entry
  const entries = {
    buy_in: 'buy-in',
    rebuy: 'rebuy',
    top_up: 'top-up',
    cash_out: 'cash-out',
    recount: 'recount',
    difference: 'difference',
    forfeit: 'forfeit',
    prize: 'prize',
    correction: 'correction',
    move: 'move',
    payment: 'payment',
    untick: 'untick',
    net: 'net',
    owes: 'owes',
    cost: 'cost',
    carried_in: 'carried-in',
    carried_out: 'carried-out',
    chips: 'chips',
  };
  // @wc-include
  // @wc-context: in a spreadsheet, what a player did in a hand
  const play = {
    won: 'won',
    split: 'split',
    lost: 'lost',
    folded: 'folded',
    cancelled: 'cancelled',
    fold: 'fold',
    check: 'check',
    call: 'call',
    bet: 'bet',
    raise: 'raise',
    straddle: 'straddle',
    bring_in: 'bring-in',
    all_in: 'all-in',
    put_in: 'put-in',
    take: 'take',
    pay: 'pay',
  };
  const words: Record<string, string> = { ...entries, ...play };
  return words[kind.replace('-', '_')] ?? kind;
}
