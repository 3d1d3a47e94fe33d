import { winnersBy } from '../../../support/poker-table.ts';
import { NAMES } from '../check/content.ts';
import { tour } from '../check/tour.ts';

const EUROS = { chips: 1_000_000, money: 1_234_500, currency: 'EUR', decimals: 2 };
const STAKES = { smallBlind: 12_500, bigBlind: 25_000, buyIn: 1_000_000, chipValue: EUROS, restack: true };

const actFor = (host, action, amount?) =>
  host.must('owner_act_for', { playerId: host.room.waitingOn[0], action, amount });

/** Everyone in it goes all-in. The best hand is named first. */
async function playAllIn(host, players) {
  const ids = players.map(({ id }) => id);
  await host.must('owner_start_hand');
  while (host.room.turn) {
    const bet = host.room.turn.actions.includes('all-in') ? 'all-in' : 'call';
    await actFor(host, ids.includes(host.room.waitingOn[0]) ? bet : 'fold');
  }
  await host.must('owner_select_winners', {
    potWinners: winnersBy(
      host.room,
      ids.map((id) => [id]),
    ),
  });
}

tour('poker set-up', async ({ phone }) => {
  const screen = await phone('/create?game=poker');
  await screen.fill('Your name', NAMES[0]);
  await screen.tap('Create');
  await screen.see('Open the table');
  await screen.check('stakes');
  await screen.tap('Set up a tournament');
  await screen.check('NightSheet plan');
  await screen.page.locator('dialog li button').first().press('Enter');
  await screen.check('LevelSheet');
});

tour('a hand', async ({ room, phone }) => {
  const [host, ...guests] = await room('poker');
  await host.must('owner_update_config', STAKES);
  await host.must('owner_adjust_stack', { playerId: guests[3].id, newStack: 444_444 });
  const screen = await phone(host);
  await screen.check('lobby');
  await screen.checkSheet('Seat order and dealer', 'SeatsSheet');
  await screen.checkSheet('Table settings', 'SettingsSheet');

  await host.must('owner_start_hand');
  await actFor(host, 'raise', 488_888);
  await screen.see('Ledger');
  await screen.check('before my turn', { mustFit: true });
  while (host.room.waitingOn[0] !== host.id) await actFor(host, 'call');
  await screen.see('Raise');
  await screen.check('my turn', { mustFit: true });
  await screen.checkSheet('Raise', 'RaiseSheet');
  await screen.tap(NAMES[1]);
  await screen.check('PlayerSheet');
  await screen.checkSheet('Rebuy or top up', 'RebuySheet');
  await screen.checkSheet('Change stack', 'AdjustStack');
  await screen.close();
  await screen.tap('Menu', 'The night so far', 'The table');
  await screen.check('menu');
  await screen.checkSheet('Misdeal or reset', 'MisdealSheet');
  await screen.close();

  while (host.room.turn) await actFor(host, host.room.turn.toCall > 0 ? 'call' : 'check');
  await screen.see('Back');
  await screen.tap(...NAMES.slice(0, 4));
  await screen.check('showdown', { mustFit: true });
  await screen.tap('Pot');
  await screen.check('PotsSheet');
  await screen.checkSheet('Split unevenly', 'SplitSheet');
  await screen.close();
  await screen.tap('Pay {0}');
  await screen.see('Deal next hand');
  await screen.check('paid', { mustFit: true });

  await guests[0].must('rebuy');
  await screen.tap('Undo', 'Go further back');
  await screen.check('going back');
  await screen.page.locator('dialog li button').nth(1).press('Enter');
  await screen.check('UndoSheet');
  await screen.tap('Undo # steps', 'Back to the table');
  await screen.tap(NAMES[0], 'Pay {0}');
  await screen.see('Enter again');
  await screen.check('EnterAgain');
});

tour('a guest', async ({ room, phone, watcher }) => {
  const [host, ...guests] = await room('poker', NAMES.slice(0, 9));
  await host.must('owner_update_config', STAKES);
  await playAllIn(host, guests.slice(0, 2));
  const late = await watcher(host);
  await late.must('take_seat', { username: NAMES[9] });
  const screen = await phone(late, { colorScheme: 'dark' });
  await screen.checkSheet('Pick my chair', 'ChairSheet');
  host.close();
  await screen.see('{0} stands in for the host');
  await screen.check('host away');
});

tour('other games', async ({ room, phone }) => {
  const [host] = await room('poker', NAMES.slice(0, 7));
  await host.must('owner_update_config', { ...STAKES, choosing: 'dealer', bombPots: true, runItTwice: true });
  const screen = await phone(host);
  await screen.tap('Games');
  await screen.check('GamesSheet');
  await screen.checkSheet('Add a house game', 'HouseGameSheet');
  await screen.close();
  await host.must('owner_start_hand', { game: { variant: 'open-pot' } });
  await screen.tap('Ante up {0}');
  await screen.check('open pot');
  await screen.checkSheet('Put in', 'TransferSheet');
  await host.must('owner_end_hand');
  await screen.see('Options');
  await screen.check('choosing');
  await screen.checkSheet('Options', 'NextGameSheet');
  await host.must('owner_start_hand', { game: { variant: 'stud' } });
  await screen.see('Tap that player’s seat.');
  await screen.check('stud');
});

tour('the night', async ({ room, phone }) => {
  const bots = await room('poker');
  const [host] = bots;
  await host.must('owner_update_config', STAKES);
  await playAllIn(host, bots.slice(1, 6));
  const screen = await phone(host);
  await screen.tap('Ledger');
  await screen.check('NightSheet ledger');
  await screen.checkSheet('Every entry', 'NightSheet entries');
  await screen.checkSheet('Chip value', 'NightSheet value');
  await screen.checkSheet('Add a shared cost', 'CostSheet');
  await screen.checkSheet('How to pay me', 'TextForm');
  await screen.close();
  await screen.tap('Menu');
  await screen.checkSheet('Stack chart', 'NightSheet chart');
  await screen.checkSheet('Summary and exports', 'NightSheet exports');
  await screen.tap('Hand history');
  await screen.page.locator('dialog li summary').first().press('Enter');
  await screen.check('NightSheet hands');
  await screen.checkSheet('Correct the winner', 'Hands');
  await screen.close();
  await screen.close();

  await host.must('owner_end_night');
  await screen.checkSheet('Same table again', 'NightSheet again');
  await host.must('owner_same_table', { buyIn: true });
  await screen.see('Deal first hand');
  await screen.tap('Menu');
  await screen.checkSheet('Earlier nights', 'NightSheet earlier');
  await screen.checkSheet('Season standings', 'NightSheet season');
  await screen.tap('Scoreboard');
  await screen.check('scoreboard');
});

tour('a tournament', async ({ room, phone }) => {
  const bots = await room('poker');
  const [host] = bots;
  const levels = [12_500, 125_000].map((smallBlind) => ({
    kind: 'blinds',
    smallBlind,
    bigBlind: 2 * smallBlind,
    ante: 0,
    bigBlindAnte: 2 * smallBlind,
    minutes: 120,
  }));
  await host.must('owner_update_config', STAKES);
  await host.must('owner_set_tournament', { startingStack: 1_000_000, levels, rebuyUntilLevel: 1 });
  await playAllIn(host, [bots[1], host, bots[2]]);
  const screen = await phone(host, { colorScheme: 'dark' });
  await screen.check('knocked out');
  await screen.tap('Menu');
  await screen.checkSheet('Clock and prizes', 'NightSheet clock');
  await screen.checkSheet('Edit the tournament', 'NightSheet replan');
  await screen.checkSheet('Agree a chop', 'NightSheet chop');
});

tour('real chips', async ({ room, phone }) => {
  const bots = await room('poker');
  const [host] = bots;
  await host.must('owner_update_config', { ...STAKES, chips: 'real' });
  const screen = await phone(host);
  await screen.checkSheet('Buy in for another amount', 'AmountSheet');
  await screen.tap('Describe your chip set, to count by colour');
  await screen.check('ChipSetSheet');
  await screen.tap('Save the chip set');
  await host.must('owner_cash_out', { playerId: host.id, amount: 2_345_678 });
  await screen.check('the bank');
  await screen.checkSheet('Count up: # stacks', 'CountSheet');
  for (const { id } of bots.slice(1)) await host.must('owner_cash_out', { playerId: id, amount: 765_432 });
  await screen.checkSheet('Recount or share it', 'DifferenceSheet');

  await host.must('owner_share_difference', { how: 'evenly' });
  await host.must('owner_same_table', { buyIn: true });
  await screen.tap('Menu', 'Set up a tournament', 'Make it a tournament');
  await screen.see('Waiting to start');
  await host.must('owner_start_tournament');
  await screen.see('Pause');
  await host.must('owner_knock_out', { playerId: bots[1].id });
  await screen.see('Clock');
  await screen.check('the players');
  await screen.checkSheet('Draw the seats', 'DrawSheet');
  await screen.tap('Clock');
  await screen.check('the clock');
});
