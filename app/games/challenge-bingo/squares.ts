import type { Square } from './board/square.ts';
import { challengeText, type ChallengeRoom } from './live.ts';

/** The board on screen: what the server has confirmed, with this phone's unanswered marks on top. */
export function squaresOf(live: ChallengeRoom): Square[] {
  const { challenges = [], marked = [], called } = live.seat?.board ?? {};
  const marks = live
    .sending('mark_square')
    .filter(({ as, moment = 0 }) => as === live.actingFor && moment >= live.room.roundId);
  return challenges.map((challenge, place) => {
    const mark = marks.findLast(({ payload }) => payload.squareIndex === place);
    return {
      challenge: challengeText(live, challenge),
      marked: mark?.payload.marked ?? marked[place] ?? false,
      pending: mark !== undefined,
      free: challenge === '',
      called: called?.[place],
    };
  });
}

export function setMark(live: ChallengeRoom, squareIndex: number, marked: boolean): void {
  const key = `mark:${live.room.roundId}:${live.seatId}:${squareIndex}`;
  void live.send('mark_square', { squareIndex, marked }, { as: live.actingFor, key });
}
