import { PATTERNS, SIDES } from '#shared/games/bingo/lines.ts';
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

const shortList = (length) => Array.from({ length }, (_, index) => ({ text: `Thing ${index}` }));

function setting(dice) {
  const caller = dice.pick(['host', 'timer']);
  return dice.pick([
    { type: 'set_table_size', payload: { size: 9 } },
    { type: 'set_table_size', payload: { size: 300 } },
    { type: 'set_ways', payload: { side: dice.pick(SIDES), freeCentre: dice.chance(0.5) } },
    { type: 'set_ways', payload: { pattern: dice.pick(PATTERNS) } },
    { type: 'set_ways', payload: { caller, secondsPerCall: 3 } },
    { type: 'set_ways', payload: { caller, balls: dice.chance(0.3) } },
    { type: 'use_list', payload: { challenges: shortList(dice.between(8, 16)), fitBoard: true } },
    { type: 'use_list', payload: { challenges: shortList(8), fitBoard: true } },
    { type: 'use_paper' },
    { type: 'set_playing', payload: { playing: dice.chance(0.5) } },
  ]);
}

/** Half of all hosts try the settings, and the rest play the usual game. */
const isRestless = (room) => room.you.isHost && room.people.length % 2 === 1;

export const challengeBingo = {
  onward(room, seat, dice) {
    const { you, stage, calls, result } = room;
    const { board, sitsOut } = you.seats[seat];
    const guest = crowdIn(room);
    if (guest) return guest;
    if (sitsOut && room.seated.length < 2) return { type: 'set_playing', payload: { playing: true } };
    if (isRestless(room) && stage === 'lobby' && dice.chance(0.85)) return setting(dice);
    if (you.runsPlay && result?.playOn && dice.chance(0.3)) {
      return { type: 'play_on', payload: { pattern: dice.pick(result.playOn) } };
    }
    if (stage !== 'playing') return nextRound(room);
    if (you.runsPlay && room.paper && dice.chance(0.1)) {
      return { type: 'award_card', payload: { number: dice.between(1, 9) } };
    }
    const due = board?.marked.findIndex((isMarked, square) => !isMarked && board.called?.[square] !== false);
    if (due >= 0) return mark(seat, due, true);
    if (!you.runsPlay) return null;
    if (calls && calls.count < calls.total) return { type: 'call_next' };
    return dice.chance(0.2) ? { type: 'end_game' } : null;
  },

  aside(room, seat, dice) {
    if (room.stage === 'lobby') return { type: 'set_table_size', payload: { size: dice.between(2, 8) } };
    if (room.paper && dice.chance(0.3)) {
      return { type: dice.pick(['check_card', 'award_card']), payload: { number: dice.between(1, 9) } };
    }
    if (room.calls && dice.chance(0.1)) return { type: 'pause_calls', payload: { paused: dice.chance(0.3) } };
    if (room.stage === 'between' && !room.result.stands)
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
