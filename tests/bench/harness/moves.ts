import { pick, range } from './stats.ts';
import { SAFE_SQUARES } from './workload.ts';

/** The tap that the board sends. */
export function markOf({ room }, squareIndex: number) {
  const { playerId, seats } = room.you;
  const payload = { squareIndex, marked: !seats[playerId].board.marked[squareIndex] };
  return { type: 'mark_square', payload, key: `mark ${room.roundId} ${playerId} ${squareIndex}` };
}

function challengeMove({ host, players }) {
  if (host.room.stage === 'lobby') return [host, 'start_game'];
  const phone = pick(players);
  const { type, payload, key } = markOf(phone, pick(SAFE_SQUARES));
  return [phone, type, payload, key];
}

function numberMove({ host, players, phoneOf }) {
  const { stage, resultAt, onTurn, calledNumbers } = host.room;
  if (stage !== 'playing') return [host, stage === 'lobby' ? 'start_game' : 'play_again'];
  const hasBingo = ({ room: { you } }) => you.seats[you.playerId].lines.length >= 5;
  if (resultAt !== null) return [players.find(hasBingo), 'declare_winner'];
  const uncalled = range(26).filter((number) => number > 0 && !calledNumbers.includes(number));
  return [phoneOf(onTurn), 'call_number', { number: pick(uncalled) }];
}

/** Mostly checks and calls, with some folds and small raises. */
function usualBet({ actions, toCall, minTo }) {
  if (actions.includes('bring-in')) return { action: 'bring-in' };
  const roll = Math.random();
  const raise = actions.find((action) => action === 'bet' || action === 'raise');
  if (raise && roll < 0.15) return { action: raise, amount: minTo };
  if (toCall === 0) return { action: 'check' };
  return { action: roll < 0.55 ? 'fold' : 'call' };
}

export function pokerMove({ host, players, phoneOf }, bet = usualBet) {
  const { room } = players.find((phone) => !phone.isAsleep);
  if (room.turn) {
    const { id } = room.players.find(({ seatNumber }) => seatNumber === room.actionSeat);
    return [phoneOf(id), 'player_action', bet(room.turn)];
  }
  if (room.handId === null) return [phoneOf(room.dealerId), 'owner_start_hand'];
  if (room.openers.length > 0) return [host, 'choose_opener', { playerId: pick(room.openers) }];
  if (room.phase === 'open') return [pick(players), 'put_in', { amount: 10 }];
  const potWinners = room.pots.flatMap(({ id: potId, eligiblePlayerIds }) =>
    room.shares.map((share) => ({ potId, share, winnerPlayerIds: [pick(eligiblePlayerIds)] })),
  );
  return [phoneOf(potWinners[0].winnerPlayerIds[0]), 'owner_select_winners', { potWinners }];
}

const MOVES = { 'challenge-bingo': challengeMove, 'number-bingo': numberMove, poker: pokerMove };

export const GAMES = Object.keys(MOVES);

export const nextMove = (table) => MOVES[table.host.room.game](table);

/** Makes whatever move the game is ready for, and gives its time. */
export const play = (table) => table.act(...nextMove(table));
