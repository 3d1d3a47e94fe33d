import { SECOND_MS } from '../../protocol/limits.ts';
import type { ConnectionStatus, PlayerId } from '../../protocol/view.ts';
import { connectionStatus } from '../../room/connection-status.ts';
import type { Game, Table } from '../../room/game.ts';
import type { BingoLine } from '../bingo/lines.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, newSeating, sitDown, standingOf, standUp } from '../bingo/seating.ts';
import { linesOn, type Card } from './card.ts';
import { commands } from './commands.ts';
import * as round from './round.ts';
import type { Call, NumberBingo, Result } from './state.ts';

const STATUS = { lobby: 'lobby', playing: 'playing', between: 'completed' } as const;

export interface NumberView {
  status: 'lobby' | 'playing' | 'completed';
  tableSize: number;
  /** In turn order. */
  players: { id: PlayerId; name: string; connectionStatus: ConnectionStatus; isHost: boolean }[];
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

function dealToNewcomers(game: NumberBingo, table: Table): void {
  const newcomers = game.seated.filter((id) => !game.cards[id]);
  round.fillCards(game, newcomers, table);
}

export const numberBingo: Game<NumberBingo, NumberView, NumberSeatView> = {
  name: 'Number Bingo',
  hostOnlyCode: 'NOT_HOST',
  standInAfterMs: 30 * SECOND_MS,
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

  join(game, id, willWait, table) {
    sitDown(game, id, willWait, table);
    dealToNewcomers(game, table);
  },

  leave(game, id, reason, table) {
    const index = game.seated.indexOf(id);
    // The cards have decided already, and nobody's leaving changes that.
    if (index >= 0 && game.resultAt !== null) round.showResult(game, table);
    standUp(game, id, reason, table);
    dealToNewcomers(game, table);
    if (game.stage !== 'between') Reflect.deleteProperty(game.cards, id);
    if (index < 0 || game.stage !== 'playing') return;
    if (game.seated.length < FEWEST_PLAYERS) {
      round.finish(game, { winnerIds: [...game.seated], reason: 'forfeit' }, table);
    } else if (index === game.turnIndex) {
      round.giveTurn(game, index, table);
    } else {
      if (index < game.turnIndex) game.turnIndex -= 1;
      round.keepTimer(game, table);
    }
  },

  putAway(game, table) {
    if (game.resultAt !== null) round.showResult(game, table);
    round.clearRound(game, table);
  },

  bringOut: round.openLobby,
  scores: (game) => game.wins,
  deadline: (game) => game.resultAt ?? game.turnEndsAt,

  onDeadline(game, table) {
    if (game.resultAt === null) round.timeUp(game, table);
    else round.showResult(game, table);
  },

  presence(game, _, table) {
    round.keepTimer(game, table);
  },

  standing(game, { ownerId, standInId }) {
    const caller = round.onTurn(game);
    return standingOf(game, game.stage === 'lobby' ? game.seated : [caller ?? standInId ?? ownerId]);
  },

  view: (game, company) => ({
    status: STATUS[game.stage],
    tableSize: game.tableSize,
    players: game.seated.flatMap((id) => {
      const person = company.people[id];
      const isHost = id === company.ownerId;
      return person ? { id, name: person.name, connectionStatus: connectionStatus(person), isHost } : [];
    }),
    currentTurnIndex: game.turnIndex,
    onTurn: round.onTurn(game),
    calledNumbers: round.calledNumbers(game),
    lastCall: game.calls.at(-1) ?? null,
    paused: round.isPaused(game, company),
    skippableAt: round.skippableAt(game, company),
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
