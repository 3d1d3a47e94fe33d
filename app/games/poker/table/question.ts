import type { Award } from '#shared/games/poker/hand/showdown.ts';
import type { PlayerId } from '#shared/protocol/view.ts';

/** Something that the table asks, and a tap on a seat answers. */
export interface SeatQuestion {
  /** In place of the table's own headline. */
  readonly title?: string;
  readonly hint?: string | undefined;
  readonly candidates: readonly PlayerId[];
  answer(id: PlayerId): void;
  /** What the answers so far have said of a seat, if they name it. It may be empty. */
  noteOn?(id: PlayerId): string | null;
  /** What those answers would pay. */
  readonly awards?: readonly Award[];
}
