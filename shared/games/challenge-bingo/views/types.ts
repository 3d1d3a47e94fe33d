import type { PlayerId } from '../../../protocol/view.ts';
import type { Pattern } from '../../bingo/lines.ts';
import type { Challenge } from '../challenges.ts';
import type { Verdict } from '../play/paper.ts';
import type { ChallengeBingo } from '../state.ts';
import type { Ways } from '../ways.ts';

export interface BoardView {
  /** The free centre is empty, and always marked. */
  challenges: string[];
  marked: boolean[];
  called?: boolean[];
}

export interface PlayerView {
  id: PlayerId;
  name: string;
  marks: number;
  /** The most marks that count in any one line. */
  closest: number;
  /** Where something other than a line wins. */
  toGo?: number;
}

export interface CallsView {
  count: number;
  total: number;
  /** Newest first. */
  latest: string[];
  nextAt: number | null;
  balls?: number[];
}

export interface CheckedCard {
  number: number;
  verdict: Verdict;
  board: BoardView;
}

export interface PrizeView {
  pattern: Pattern;
  /** 1 for the first to make this pattern, 2 for the next. */
  place: number;
  /** The first few players and paper cards, of `count` in all. */
  winnerIds: PlayerId[];
  cards: number[];
  count: number;
}

export interface ResultView {
  winnerIds: PlayerId[];
  /** Where `winnerIds` is only the first few. */
  winnerCount?: number;
  byLine: boolean;
  boards: Record<PlayerId, BoardView>;
  /** It cannot be taken back. */
  stands?: true;
  /** The next prizes that could be played for. */
  playOn?: Pattern[];
  /** Where `boards` is only some of the winners': what to give `show_winners` for the next. */
  more?: number;
}

/** What the usual game has no use for is left out, so that it pays nothing for the other ways to play. */
export interface ChallengeView {
  status: 'lobby' | 'playing' | 'finished';
  tableSize: number;
  pack: ChallengeBingo['pack'];
  packs: { id: string; name: string }[];
  ownListLength: number;
  listTitle?: string;
  ways?: Ways;
  roundId: number;
  /** Everyone at a table, and the leaders at a party. */
  players: PlayerView[];
  /** At a party, newest first. */
  latestMarks?: { name: string; challenge: string }[];
  calls?: CallsView;
  paper?: { seed: string; checked: CheckedCard | null };
  /** What is being played for, or was just won, if it is not the first line. */
  prize?: { pattern: Pattern; place: number };
  /** The latest of this round, oldest first, unless `result` says it all. */
  prizes?: PrizeView[];
  winnerId: PlayerId | null;
  result: ResultView | null;
}

export interface ChallengeSeatView {
  board: BoardView | null;
  /** At a party: one more than the players and paper cards that have won or are closer. */
  place?: number;
  /** This seat has the prize in `result`, or else has won this pattern earlier. */
  hasWon?: true;
  sitsOut?: true;
  /** The host's own list, in the lobby, for printing. */
  list?: Challenge[];
}
