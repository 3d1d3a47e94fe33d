import { LONG, NAMES, WIDEST } from '../check/content.ts';
import { tour } from '../check/tour.ts';

const PLAYERS = [...WIDEST, ...NAMES];
const crowd = (count) =>
  [...PLAYERS, ...Array.from({ length: count }, (_, at) => `Maximiliana Wohlgemut ${at}`)].slice(0, count);
const LONG_LIST = { challenges: Array.from({ length: 30 }, (_, at) => ({ text: `${LONG} ${at + 100}` })) };
const level = (bigBlind) => ({
  kind: 'blinds',
  smallBlind: bigBlind / 2,
  bigBlind,
  ante: 0,
  bigBlindAnte: bigBlind,
  minutes: 120,
});
const TOURNAMENT = {
  startingStack: 25_000_000,
  levels: [level(250_000), level(500_000), { kind: 'break', minutes: 10 }, level(1_000_000)],
};
const EUROS = { chips: 1, money: 1, currency: 'EUR', decimals: 2 };

/** Shows each scene on a TV that has just been turned on, so that no cue covers it. */
function viewer(tv) {
  let screen;
  return async (bot, scene, words) => {
    if (screen) await screen.page.goto(`/game/${bot.room.id}/table`);
    screen ??= await tv(bot);
    await screen.see(words);
    await screen.check(scene);
  };
}

async function mark(bot, ...squares) {
  for (const squareIndex of squares) await bot.must('mark_square', { squareIndex });
}

/** Everyone catches up with this bot. Returns whoever is on turn. */
async function onTurn(bots, last = bots[0]) {
  await Promise.all(bots.map((bot) => bot.until(({ revision }) => revision >= last.room.revision)));
  return bots.find(({ id }) => id === last.room.waitingOn[0]);
}

tour('TV: getting there', async ({ room, phone, tv }) => {
  const [host] = await room('number-bingo', PLAYERS.slice(0, 2));
  await host.must('lock_room', { locked: true });
  const screen = await tv(host);
  await screen.see('This game is locked');
  await screen.check('/game/[code]/table locked');
  await screen.page.goto('/tv/wrong');
  await screen.see('Show a game on this screen');
  await screen.check('/tv/[[code]]');
  const hosts = await phone(host);
  await hosts.tap('Menu', 'Show on a TV');
  await hosts.check('sheet');
});

tour('TV: Challenge Bingo', async ({ room, tv }) => {
  const show = viewer(tv);
  const bots = await room('challenge-bingo', PLAYERS.slice(0, 8));
  const [host] = bots;
  await host.must('set_table_size', { size: 8 });
  await host.must('use_list', LONG_LIST);
  await host.must('start_game');
  for (const bot of bots) await mark(bot, 0, 1, 2, 3);
  await show(host, 'eight in play', 'Who is closest');
  await host.must('end_game');
  await show(host, 'tie of eight', '8');
  await host.must('play_again');
  for (const bot of bots.slice(0, 4)) await mark(bot, 0, 1, 2, 3);
  await host.must('end_game');
  await show(host, 'tie of four', '4');
  await host.must('open_lobby');
  await host.must('set_ways', { pattern: 'full' });
  await host.must('start_game');
  await mark(host, ...Array(25).keys());
  await show(host, 'full board', WIDEST[0]);
  await host.must('open_lobby');
  await host.must('set_ways', { pattern: 'line', caller: 'timer', secondsPerCall: 300 });
  await host.must('start_game');
  for (let calls = 0; calls < 5; calls++) await host.must('call_next');
  await show(host, 'caller', 'Who is closest');
});

tour('TV: a party', async ({ room, tv }) => {
  const show = viewer(tv);
  const bots = await room('challenge-bingo', crowd(16));
  const [host] = bots;
  await host.must('set_table_size', { size: 300 });
  await host.must('use_list', LONG_LIST);
  await show(host, 'lobby', 'Scan to join');
  await host.must('start_game');
  for (const [place, bot] of bots.slice(0, 5).entries()) {
    await mark(bot, 0, 1, 2, 3, 4);
    if (place === 0) await show(host, 'one winner', WIDEST[0]);
    await host.must('play_on', { pattern: 'line' });
  }
  for (const bot of bots.slice(5)) await mark(bot, 0, 1);
  await show(host, 'playing on', 'Who is closest');
  await host.must('end_game');
  await show(host, 'shared win', '11');
  await host.must('open_lobby');
  await host.must('set_ways', { balls: true });
  await host.must('use_paper');
  await host.must('start_game');
  for (const bot of bots.slice(0, 5)) await mark(bot, 0, 1, 2, 3, 5, 6, 7, 9, 10, 11, 13, 14);
  for (let calls = 0; calls < 3; calls++) await host.must('call_next');
  await show(host, 'balls', 'Who is closest');
  await host.must('check_card', { number: 1999 });
  await show(host, 'paper card', '999');
});

tour('TV: Number Bingo', async ({ room, tv }) => {
  const show = viewer(tv);
  const bots = await room('number-bingo', PLAYERS.slice(0, 8));
  const [host] = bots;
  const card = Array.from({ length: 25 }, (_, place) => place + 1);
  for (const bot of bots) await bot.must('lay_out_card', { card });
  await host.must('set_turn_timer', { seconds: 300 });
  await host.must('start_game');
  let last = host;
  for (const number of card.slice(0, 21)) {
    last = await onTurn(bots, last);
    await last.must('call_number', { number });
    if (number === 16) await show(host, 'turn timer', '{0}’s turn');
  }
  await host.must('declare_winner');
  await show(host, 'win shared by eight', '🏆');
});

tour('TV: poker', async ({ room, tv }) => {
  const show = viewer(tv);
  const bots = [...(await room('poker', PLAYERS.slice(0, 10)))];
  const [host] = bots;
  let last = host;
  async function play(action, amount?) {
    last = await onTurn(bots, last);
    await last.must('player_action', { action, amount });
  }
  async function award(winnersOf) {
    await onTurn(bots, last);
    const potWinners = host.room.pots.map((pot) => ({
      potId: pot.id,
      winnerPlayerIds: winnersOf(pot.eligiblePlayerIds),
    }));
    await (last = host).must('owner_select_winners', { potWinners });
  }

  await host.must('owner_update_config', { chipValue: EUROS, smallBlind: 50, bigBlind: 100 });
  for (const [at, bot] of bots.entries()) await bot.must('rebuy', { amount: 123_456 * (at + 1) });
  await host.must('owner_start_hand', { game: { variant: 'stud-hi-lo' } });
  await show(host, 'stud', 'Bring-in {0}');
  await host.must('owner_end_hand');
  await host.must('owner_start_hand', { game: { variant: 'open-pot' } });
  await host.must('put_in', { amount: 100_000 });
  await show(host, 'open pot', 'Open pot');
  await host.must('owner_end_hand');
  await host.must('owner_start_hand', { game: { variant: 'holdem' } });
  for (let seats = 0; seats < 10; seats++) await play('all-in');
  await show(host, 'showdown with side pots', 'Who wins?');
  await award((ids) => ids.slice(-1));
  await host.must('owner_end_night');
  await show(host, 'finished night', 'Who pays whom');

  await host.must('owner_same_table', { buyIn: true });
  await host.must('owner_set_tournament', TOURNAMENT);
  await host.must('owner_start_hand');
  await play('raise', 12_345_000);
  for (let seats = 0; seats < 8; seats++) await play('call');
  await show(host, 'tournament', 'Blinds');
  await host.must('owner_end_hand', { outcome: 'showdown' });
  await award((ids) => ids.slice(0, 3));
  await host.must('owner_clock', { action: 'next' });
  await host.must('owner_clock', { action: 'next' });
  await show(host, 'split pot and a break', 'Break');

  for (const bot of bots.splice(6)) await bot.must('leave_seat');
  await host.must('owner_clock', { action: 'next' });
  await host.must('owner_start_hand');
  await play('raise', 10_000_000);
  for (let seats = 0; seats < 4; seats++) await play('call');
  await show(host, 'six seats', 'Last level');
});

tour('TV: real chips', async ({ room, tv }) => {
  const show = viewer(tv);
  const [host] = await room('poker', WIDEST);
  await host.must('owner_update_config', {
    chips: 'real',
    chipValue: EUROS,
    buyIn: 1_234_500,
    restack: true,
  });
  for (const name of crowd(100).slice(2)) await host.must('add_player', { name, acceptStakes: true });
  await show(host, 'bank of a hundred', '{0} on the table');
  await host.must('owner_set_tournament', { ...TOURNAMENT, payouts: Array(10).fill(10) });
  await host.must('owner_draw_seats');
  await show(host, 'seat draw', 'Waiting to start');
  await host.must('owner_start_tournament');
  await show(host, 'clock', 'Players left');
  for (const { id } of host.room.players.slice(1)) await host.must('owner_knock_out', { playerId: id });
  await show(host, 'finished tournament', 'Who pays whom');
});
