import type { PlayerId } from '../../protocol/view.ts';
import type { Game } from '../../rules/game.ts';
import { newSeating, seatLatecomers, sitDown, standingOf, standUp } from '../bingo/seating.ts';
import { commands } from './commands.ts';
import { PACKS } from './packs/index.ts';
import { clearRound, longestRun } from './round.ts';
import type { Board, ChallengeBingo } from './state.ts';
import { fact } from '../../text/fact.ts';
import { words as bingoWords } from '../bingo/words.ts';
import { words } from './words.ts';

const USUAL_TABLE_SIZE = 4;
const STATUS = { lobby: 'lobby', playing: 'playing', between: 'finished' } as const;
const PACK_NAMES = Object.entries(PACKS).map(([id, { name }]) => ({ id, name }));

export interface ChallengeView {
  status: 'lobby' | 'playing' | 'finished';
  tableSize: number;
  pack: ChallengeBingo['pack'];
  packs: typeof PACK_NAMES;
  ownListLength: number;
  roundId: number;
  /** `closest` is the most marks in any one line. */
  players: { id: PlayerId; name: string; marks: number; closest: number }[];
  winnerId: PlayerId | null;
  result: { winnerIds: PlayerId[]; byLine: boolean; boards: Record<PlayerId, Board> } | null;
}

export interface ChallengeSeatView {
  board: Board | null;
}

export const challengeBingo: Game<ChallengeBingo, ChallengeView, ChallengeSeatView> = {
  name: fact('challenge-bingo.name'),
  words: [bingoWords, words],
  migrations: [],
  commands,

  create: () => ({
    ...newSeating(USUAL_TABLE_SIZE),
    pack: 'scrabble',
    ownList: [],
    timesDealt: [],
    roundId: 0,
    boards: {},
    result: null,
  }),

  on: {
    join(game, arrival, context) {
      const { id } = arrival;
      // Someone who left by mistake finds their board as it was.
      if (game.boards[id] && !game.seated.includes(id)) game.seated.push(id);
      sitDown(game, arrival, context);
    },

    leave: standUp,
    suspend: clearRound,
    resume: seatLatecomers,
  },

  scores: (game) => game.wins,
  seatView: (game, id) => ({ board: game.boards[id] ?? null }),

  standing(game) {
    const held = Object.keys(game.boards).filter((id) => !game.seated.includes(id)).length;
    return standingOf(game, game.stage === 'lobby' ? game.seated : [], held);
  },

  view: ({ stage, tableSize, pack, ownList, roundId, seated, boards, result }, { people }) => ({
    status: STATUS[stage],
    tableSize,
    pack,
    packs: PACK_NAMES,
    ownListLength: ownList.length,
    roundId,
    players: seated.map((id) => ({
      id,
      name: people[id]?.name ?? '',
      marks: boards[id]?.marked.filter(Boolean).length ?? 0,
      closest: longestRun(boards[id]),
    })),
    winnerId: result?.winnerIds.length === 1 ? (result.winnerIds[0] ?? null) : null,
    result: result && { winnerIds: result.winnerIds, byLine: result.winningSquare !== null, boards },
  }),
};
