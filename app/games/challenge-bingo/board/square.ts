export interface Square {
  challenge: string;
  marked: boolean;
  /** The server has not confirmed this yet. */
  pending?: boolean | undefined;
  /** The free centre, whose `challenge` is not shown. */
  free?: boolean | undefined;
  /** Left out when there is no caller. */
  called?: boolean | undefined;
}
