import type { PlayerId } from '../../protocol/view.ts';
import type { Migration } from '../../rules/game.ts';
import { toGo } from '../bingo/lines.ts';
import type { Seating } from '../bingo/seating.ts';
import type { Challenge } from './challenges.ts';
import type { Board, ChallengeBingo } from './state.ts';
import { USUAL_WAYS } from './ways.ts';

interface Format1 extends Seating, Pick<ChallengeBingo, 'pack' | 'timesDealt' | 'roundId'> {
  ownList: Challenge[];
  boards: Record<PlayerId, { challenges: string[]; marked: boolean[] }>;
  result: { winnerIds: PlayerId[]; winningSquare: number | null } | null;
}

/** Boards held their own texts, and there was one way to play. */
function toFormat2({ ownList, boards, result, ...kept }: Format1): ChallengeBingo {
  const list = [...ownList];
  const placeOf = (text: string): number => {
    const place = list.findIndex((challenge) => challenge.text === text);
    return place >= 0 ? place : list.push({ text }) - 1;
  };
  const migrated = Object.entries(boards).map(([id, { challenges, marked }]): Board => ({
    playerId: id,
    card: challenges.map(placeOf),
    marks: marked.reduce((bits, isMarked, square) => bits | (Number(isMarked) << square), 0),
    toGo: toGo(marked, 'line'),
    ...(!kept.seated.includes(id) && { hasLeft: true }),
  }));
  return {
    ...kept,
    list,
    listTitle: '',
    ways: { ...USUAL_WAYS },
    paper: null,
    sittingOut: [],
    pattern: 'line',
    boards: migrated,
    boardIndexes: Object.fromEntries(migrated.map(({ playerId }, index) => [playerId, index])),
    stock: null,
    marksMade: 0,
    calls: [],
    nextCallAt: null,
    checked: null,
    prizes: [],
    result: result && {
      ...result,
      pattern: 'line',
      cards: [],
      isComplete: result.winningSquare !== null,
      call: null,
    },
    shownFrom: 0,
  };
}

export const migrations: Migration[] = [toFormat2];
