import { NUMBERS } from '#shared/games/number-bingo/card.ts';
import { shuffled } from '#shared/random.ts';

const mark = (seat, squareIndex, marked) => ({
  type: 'mark_square',
  payload: { squareIndex, marked },
  key: `${seat}:${squareIndex}`,
});

function nextRound(room) {
  if (!room.you.runsPlay) return null;
  return room.stage === 'lobby'
    ? { type: 'start_game', payload: { shortHanded: true } }
    : { type: 'play_again' };
}

/** At a table of four, the host keeps adding players until one is left without a seat. */
function crowdIn({ you, people }) {
  const isFilling = you.isHost && people.length >= 4 && people.length < 9;
  return isFilling ? { type: 'add_player', payload: { name: `Guest ${people.length}` } } : null;
}

export const challengeBingo = {
  onward(room, seat, dice) {
    const guest = crowdIn(room);
    if (guest) return guest;
    if (room.stage !== 'playing') return nextRound(room);
    const { board } = room.you.seats[seat];
    if (board) return mark(seat, Math.max(0, board.marked.indexOf(false)), true);
    return room.you.runsPlay && dice.chance(0.2) ? { type: 'end_game' } : null;
  },

  aside(room, seat, dice) {
    if (room.stage === 'lobby') return { type: 'set_table_size', payload: { size: dice.between(2, 8) } };
    if (room.stage === 'between')
      return { type: dice.pick(['take_back_win', 'take_back_win', 'open_lobby']) };
    // A few squares, so that taps on the same one cross.
    return mark(seat, dice.between(0, 5), dice.chance(0.6));
  },
};

export const numberBingo = {
  onward(room, seat, dice) {
    if (room.stage !== 'playing') return nextRound(room);
    if (room.you.seats[seat].lines.length >= 5) return { type: 'declare_winner' };
    if (room.paused && room.you.runsPlay && dice.chance(0.05)) return { type: 'open_lobby' };
    if (room.onTurn !== seat) return room.skippableAt === null ? null : { type: 'skip_turn' };
    const number = dice.pick(NUMBERS.filter((other) => !room.calledNumbers.includes(other)));
    return { type: 'call_number', payload: { number } };
  },

  aside(room, _, dice) {
    const card = shuffled(NUMBERS, dice.random).map((number) => (dice.chance(0.8) ? number : null));
    const inLobby = [{ type: 'shuffle_card' }, { type: 'lay_out_card', payload: { card } }];
    return dice.pick([
      ...(room.stage === 'lobby' ? inLobby : [{ type: 'skip_turn' }, { type: 'declare_winner' }]),
      { type: 'call_number', payload: { number: dice.pick(NUMBERS) } },
      { type: 'set_turn_timer', payload: { seconds: dice.pick([null, 5, 30]) } },
    ]);
  },
};
