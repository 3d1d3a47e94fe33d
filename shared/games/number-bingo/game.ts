import { SECOND_MS } from '../../protocol/limits.ts';
import type { ConnectionStatus, PlayerId } from '../../protocol/view.ts';
import { connectionStatus } from '../../rules/context.ts';
import type { GameContext } from '../../rules/context.ts';
import type { Game } from '../../rules/game.ts';
import type { BingoLine } from '../bingo/lines.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, newSeating, sitDown, standingOf, standUp } from '../bingo/seating.ts';
import { linesOn, type Card } from './card.ts';
import { commands } from './commands.ts';
import * as round from './round.ts';
import type { Call, NumberBingo, Result } from './state.ts';
import { fact } from '../../text/fact.ts';
import { words as bingoWords } from '../bingo/words.ts';
import { words } from './words.ts';

declare module '../../rules/scopes.ts' {
  interface Scopes {
    round: true;
    turn: true;
  }
}

const STATUS = { lobby: 'lobby', playing: 'playing', between: 'completed' } as const;

export interface NumberView {
  status: 'lobby' | 'playing' | 'completed';
  tableSize: number;
  /** In turn order. */
  players: { id: PlayerId; name: string; connectionStatus: ConnectionStatus; isHost: boolean }[];
  /** Those whose cards still have empty squares. */
  layingOut: PlayerId[];
  currentTurnIndex: number;
  onTurn: PlayerId | null;
  calledNumbers: number[];
  lastCall: Call | null;
  paused: boolean;
  skippableAt: number | null;
  turnSeconds: number | null;
  turnEndsAt: number | null;
  resultAt: number | null;
  winnerId: PlayerId | null;
  result: (Result & { cards: Record<PlayerId, Card> }) | null;
}

export interface NumberSeatView {
  card: Card | null;
  lines: BingoLine[];
}

function dealToNewcomers(game: NumberBingo, context: GameContext): void {
  const newcomers = game.seated.filter((id) => !game.cards[id]);
  round.fillCards(game, newcomers, context);
}

export const numberBingo: Game<NumberBingo, NumberView, NumberSeatView> = {
  name: fact('number-bingo.name'),
  words: [bingoWords, words],
  dialect: { standInAfterMs: 30 * SECOND_MS },
  migrations: [],
  commands,

  create: () => ({
    ...newSeating(MOST_PLAYERS),
    cards: {},
    calls: [],
    turnIndex: 0,
    turnSeconds: null,
    turnEndsAt: null,
    idleTurns: 0,
    resultAt: null,
    result: null,
  }),

  on: {
    join(game, arrival, context) {
      sitDown(game, arrival, context);
      dealToNewcomers(game, context);
    },

    leave(game, id, reason, context) {
      const index = game.seated.indexOf(id);
      // The cards have decided already, and nobody's leaving changes that.
      if (index >= 0 && game.resultAt !== null) round.showResult(game, context);
      standUp(game, id, reason, context);
      dealToNewcomers(game, context);
      if (game.stage !== 'between') Reflect.deleteProperty(game.cards, id);
      if (index < 0 || game.stage !== 'playing') return;
      if (game.seated.length < FEWEST_PLAYERS) {
        round.finish(game, { winnerIds: [...game.seated], reason: 'forfeit' }, context);
      } else if (index === game.turnIndex) {
        round.giveTurn(game, index, context);
      } else {
        if (index < game.turnIndex) game.turnIndex -= 1;
        round.keepTimer(game, context);
      }
    },

    suspend(game, context) {
      if (game.resultAt !== null) round.showResult(game, context);
      round.clearRound(game, context);
    },

    resume: round.openLobby,

    deadline(game, context) {
      if (game.resultAt === null) round.timeUp(game, context);
      else round.showResult(game, context);
    },

    presence(game, _, context) {
      round.keepTimer(game, context);
    },
  },

  scores: (game) => game.wins,
  deadline: (game) => game.resultAt ?? game.turnEndsAt,

  standing(game) {
    const caller = round.onTurn(game);
    if (game.stage === 'lobby') return standingOf(game, game.seated);
    return standingOf(game, caller ? [caller] : []);
  },

  view: (game, members) => ({
    status: STATUS[game.stage],
    tableSize: game.tableSize,
    players: game.seated.flatMap((id) => {
      const person = members.people[id];
      const isHost = id === members.ownerId;
      return person ? { id, name: person.name, connectionStatus: connectionStatus(person), isHost } : [];
    }),
    layingOut: game.seated.filter((id) => game.cards[id]?.includes(null)),
    currentTurnIndex: game.turnIndex,
    onTurn: round.onTurn(game),
    calledNumbers: round.calledNumbers(game),
    lastCall: game.calls.at(-1) ?? null,
    paused: round.isPaused(game, members),
    skippableAt: round.skippableAt(game, members),
    turnSeconds: game.turnSeconds,
    turnEndsAt: game.turnEndsAt,
    resultAt: game.resultAt,
    winnerId: game.result?.winnerIds.length === 1 ? (game.result.winnerIds[0] ?? null) : null,
    result: game.result && { ...game.result, cards: game.cards },
  }),

  seatView(game, id) {
    const card = game.cards[id] ?? null;
    return { card, lines: linesOn(card ?? [], round.calledNumbers(game)) };
  },
};
