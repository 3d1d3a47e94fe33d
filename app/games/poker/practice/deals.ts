/** Weakest first. */
const KINDS = ['pair', 'two-pair', 'trips', 'straight', 'flush', 'full-house'] as const;
export type Kind = (typeof KINDS)[number];

export interface Holding {
  cards: string[];
  /** What they make with the whole board. No two in a deal make the same, so there are no ties. */
  makes: Kind;
}

interface Deal {
  board: string[];
  /** The visitor's first. */
  holdings: Holding[];
}

const holding = (makes: Kind, ...cards: string[]): Holding => ({ cards, makes });

/** The app never sees a card, so practice pretends that these are dealt, in turn. */
// @wc-ignore
const DEALS: Deal[] = [
  {
    board: ['K♠', '9♥', '4♦', '2♣', 'K♦'],
    holdings: [holding('trips', 'A♠', 'K♥'), holding('two-pair', '10♣', '9♣'), holding('pair', 'Q♦', 'J♦')],
  },
  {
    board: ['J♥', '8♥', '3♣', '10♠', '2♥'],
    holdings: [holding('straight', 'Q♣', '9♦'), holding('flush', 'A♥', '5♥'), holding('pair', 'K♦', 'J♠')],
  },
  {
    board: ['7♠', '7♦', 'Q♣', '5♠', '2♦'],
    holdings: [
      holding('full-house', 'Q♥', 'Q♠'),
      holding('trips', 'A♣', '7♥'),
      holding('two-pair', '6♣', '5♣'),
    ],
  },
  {
    board: ['A♦', '6♣', '5♥', 'J♠', '9♦'],
    holdings: [holding('two-pair', 'A♣', 'J♦'), holding('pair', 'K♠', 'K♣'), holding('straight', '8♠', '7♣')],
  },
  {
    board: ['10♠', '6♠', '2♥', 'Q♠', '4♦'],
    holdings: [holding('flush', 'K♠', '8♠'), holding('trips', '10♦', '10♥'), holding('pair', 'A♥', 'Q♦')],
  },
];

export function dealFor(handNumber: number): Deal {
  return DEALS[(handNumber - 1) % DEALS.length] as Deal;
}

export function bestOf<Held extends Holding>(holdings: Held[]): Held | undefined {
  return [...holdings].sort((a, b) => KINDS.indexOf(b.makes) - KINDS.indexOf(a.makes))[0];
}
