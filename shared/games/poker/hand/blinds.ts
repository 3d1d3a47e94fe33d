export interface Blinds {
  smallBlind: number;
  bigBlind: number;
  /** Posted by everyone. */
  ante: number;
  /** Posted by the big blind for the whole table. */
  bigBlindAnte: number;
}
