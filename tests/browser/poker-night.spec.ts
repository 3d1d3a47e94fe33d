import { expect, test } from './fixtures.ts';
import { closeSheets, downloadCsv, leftEdges, playAllIn, rows, seatBots, sheet } from './night-steps.ts';
import { button, installed, openMenu } from './steps.ts';

const HOUR_MS = 3_600_000;

test('a cash night, from the chip value to a result that opens offline', async ({ server, newPhone }) => {
  const { bots, phoneOf } = await seatBots({ server, newPhone }, ['Zoë', '=1+1', 'Cy']);
  const [host, sum, cy] = bots;
  const [greek, guest] = await Promise.all([
    phoneOf(host, { locale: 'el-GR', permissions: ['clipboard-read', 'clipboard-write'] }),
    phoneOf(sum, { serviceWorkers: 'allow', viewport: { width: 320, height: 568 } }),
  ]);

  await test.step('an amount written another way is questioned', async () => {
    await openMenu(greek, 'Table settings');
    await greek.getByLabel('Rebuys need my approval').check();
    await button(greek, 'Save').click();
    await expect(sheet(greek, 'Table settings')).toBeHidden();
    await button(greek, 'Chip value').click();
    await greek.getByLabel('Currency').selectOption('EUR');
    await expect(greek.getByLabel('For this many chips')).toHaveValue('1.000');
    await greek.getByLabel('Price in EUR').fill('12.50');
    await button(greek, 'Save').click();
    await expect(greek.getByRole('alert')).toContainText('Did you mean');
    expect(host.room.settings.chipValue).toBeNull();
    await button(greek, '12,50').click();
    await button(greek, 'Save').click();
    await host.until(({ settings }) => settings.chipValue?.money === 1250);
  });

  await test.step('a hand is undone, and the loser of the next one rebuys', async () => {
    await playAllIn(host, sum, cy);
    await host.must('owner_undo');
    await host.must('owner_end_hand');
    await playAllIn(host, host, sum);
    await button(guest, 'Rebuy').click();
    await guest.getByLabel('Chips', { exact: true }).fill('500');
    await button(guest, 'Ask for 500 chips for €6.25').click();
    await expect(guest.getByText('Waiting for Zoë to approve 500')).toBeVisible();
    await button(greek, 'Approve').click();
    await host.until(({ players }) => players[1].stack === 500);
  });

  await test.step('a move typed before the stacks changed is not applied to them', async () => {
    await button(greek, 'Ledger').click();
    await rows(greek, 'Standings').getByRole('button', { name: 'Zoë' }).click();
    await greek.getByLabel('A move to another player').check();
    await greek.getByLabel('To', { exact: true }).selectOption(cy.id);
    await greek.getByLabel('Chips', { exact: true }).fill('210');
    await host.must('owner_start_hand');
    const enter = async () => {
      await button(greek, 'Enter it in the ledger').click();
      await button(greek, 'Adjust anyway').click();
    };
    await expect(greek.getByText('This hand counts once it is finished')).toBeAttached();
    await enter();
    await expect(greek.getByRole('alert')).toContainText('The table has changed');
    await enter();
    await expect(rows(greek, 'Payments')).toHaveText([/=1\+1 pays you 10,00\s€/, /=1\+1 pays Cy 2,50\s€/]);
    await closeSheets(greek);
    await host.must('owner_end_hand');
    await cy.must('leave_seat');
  });

  await test.step('the night ends, and a payment is ticked off', async () => {
    await openMenu(greek, 'End the night');
    await button(greek, 'Cash everyone out').click();
    await expect(greek.getByRole('heading', { name: /You won 10,00\s€/ })).toBeVisible();
    await button(guest, 'Tick off: =1+1 pays Cy').click();
    await button(guest, 'Untick: =1+1 paid Cy').click();
    await button(guest, 'It was not paid').click();
    await expect(rows(guest, 'Payments')).toHaveCount(2);
    await button(guest, 'Tick off: =1+1 pays Zoë').click();
    await expect(rows(greek, 'Payments')).toHaveText([/=1\+1 pays Cy/]);
  });

  await test.step('history, chart, summary and spreadsheets', async () => {
    await button(greek, 'Hand history').click();
    await expect(rows(greek, 'Hands')).toHaveText([/Cancelled/, /Zoë won 2\.010/, /Cancelled/]);
    await closeSheets(greek);
    await button(greek, 'Stack chart').click();
    const lines = greek.getByRole('group', { name: 'Lines' }).getByRole('button');
    await expect(lines).toHaveText([/Zoë\s+1\.800/, /Cy\s+1\.200/, /=1\+1\s+500/]);
    await button(greek, 'Won and lost').click();
    await expect(lines).toHaveText([/Zoë\s+\+10,00/, /Cy\s+\+2,50/, /=1\+1\s+−12,50/]);
    await closeSheets(greek);

    await button(greek, 'Summary').click();
    await button(greek, 'Copy summary').click();
    const summary = await greek.evaluate(() => navigator.clipboard.readText());
    expect(summary.replaceAll('\u00a0', ' ').split('\n\n')).toEqual([
      'Poker night: 1 hand\n1.000 chips = 12,50 €',
      'Zoë +10,00 €\nCy +2,50 €\n=1+1 −12,50 €',
      '=1+1 has paid Zoë 10,00 €\n=1+1 pays Cy 2,50 €',
    ]);

    const ledger = await downloadCsv(greek, 'Ledger as CSV');
    expect(ledger.text).toMatch(/^\ufeff"time";.*\r\n"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d";"Zoë"/);
    expect(ledger.text).toContain(`;"'=1+1";"net";;-1000;-12,5;"EUR"\r\n`);
    expect(
      ledger.rows.map(({ player, entry, to, chips }) => `${player} ${entry} ${chips} ${to}`.trim()),
    ).toEqual([
      'Zoë buy-in 1000',
      "'=1+1 buy-in 1000",
      'Cy buy-in 1000',
      "'=1+1 rebuy 500",
      'Zoë move 210 Cy',
      'Cy cash-out 1200',
      'Zoë cash-out 1800',
      "'=1+1 cash-out 500",
      "'=1+1 payment 800 Zoë",
      'Zoë net 800',
      "'=1+1 net -1000",
      'Cy net 200',
      "'=1+1 owes 200 Cy",
    ]);
    const hands = await downloadCsv(greek, 'Hands as CSV');
    expect(hands.rows.filter(({ outcome }) => outcome !== 'cancelled')).toMatchObject([
      { hand: '1', player: "'=1+1", change: '-1000', outcome: 'lost', actions: 'Preflop call 995 all-in' },
      { hand: '1', player: 'Cy', change: '-10', outcome: 'folded' },
      { hand: '1', player: 'Zoë', change: '1010', outcome: 'won', game: expect.stringMatching(/hold’em/i) },
    ]);
    await closeSheets(greek);
  });

  await test.step('the result opens from the home screen with no network', async () => {
    await installed(guest);
    await guest.context().setOffline(true);
    await guest.goto('/');
    await guest.getByRole('link', { name: 'Poker Chips: result' }).click();
    await expect(guest.getByRole('heading', { name: 'You lost €12.50' })).toBeVisible();
    await expect(rows(guest, 'Payments')).toHaveText([/You pay Cy €2\.50/]);
    await expect(rows(guest, 'Standings').last()).toContainText('In €18.75 · out €6.25 · paid €10.00');
    await expect(guest.getByText('Waiting for a connection to fetch this...')).toBeVisible();
  });

  await test.step('the same table starts with none of that', async () => {
    await button(greek, 'Same table again').click();
    await button(greek, 'Start a new ledger').click();
    await expect(greek.getByRole('dialog')).toHaveCount(0);
    await openMenu(greek, 'Hand history');
    await expect(greek.getByText('No hand has been finished yet.')).toBeVisible();
    await greek.keyboard.press('Escape');
    await button(greek, 'Earlier nights 1 unpaid').click();
    await expect(rows(greek, 'Standings').first()).toContainText(/Zoë\s+\+10,00/);
    await button(greek, 'Tick off: =1+1 pays Cy').click();
    await expect(rows(greek, 'Already paid')).toHaveCount(2);
    await button(sheet(greek, 'Earlier nights'), 'Hand history').click();
    await expect(rows(greek, 'Hands')).toHaveCount(3);
    await closeSheets(greek);
  });

  await test.step('the winner of a past hand is corrected, and the scoreboard counts both nights', async () => {
    await playAllIn(host, host, sum);
    await openMenu(greek, 'Hand history');
    await rows(greek, 'Hands').getByText('Zoë won').click();
    await button(greek, 'Correct the winner').click();
    await button(sheet(greek, 'Correct hand 1'), '=1+1').click();
    await expect(rows(greek, 'What moves')).toHaveCount(2);
    await button(greek, 'Move the difference').click();
    await host.until(({ players }) => players[1].stack === 2000);
    await expect(greek.getByRole('dialog')).toHaveCount(0);
    await openMenu(greek, 'Scoreboard');
    await expect(sheet(greek, 'Scoreboard').getByRole('listitem')).toHaveText([/Cy\s+\+2,50/, /Zoë\s+−2,50/]);
  });

  await test.step('a guest sees the price before joining', async () => {
    const newcomer = await newPhone();
    await newcomer.goto(`/game/${host.room.id}`);
    await expect(newcomer.getByText('A seat buys in: 1,000 chips for €12.50.')).toBeVisible();
  });
  for (const bot of bots) bot.close();
});

test('a tournament, from the schedule to a chop', async ({ server, newPhone }) => {
  const { bots, phoneOf } = await seatBots({ server, newPhone }, ['Ana', 'ابراهيم', 'שרה', 'Di']);
  const [host, ibrahim, sarah, di] = bots;
  const [ana, wrongClock] = await Promise.all([
    phoneOf(host),
    phoneOf(ibrahim, { pristine: true }, (page) => page.clock.install({ time: Date.now() + 5 * HOUR_MS })),
  ]);
  const strip = (page) => page.getByRole('button').filter({ has: page.getByRole('timer') });

  await test.step('the host sets it up, and edits a level', async () => {
    await openMenu(ana, 'Set up a tournament');
    await ana.getByLabel('Starting stack').fill('10k');
    await ana.getByLabel('Length').selectOption('2 hours');
    await ana.getByLabel('Rebuys', { exact: true }).selectOption('To level 1');
    await ana.getByLabel('Currency').selectOption('USD');
    await ana.getByLabel('Entry in USD').fill('20 USD');
    await rows(ana, 'Schedule').nth(1).getByRole('button').click();
    await ana.getByLabel('Big blind', { exact: true }).fill('250');
    await ana.getByLabel('Small blind').fill('125');
    await ana.getByLabel('Minutes').fill('1');
    await button(ana, 'Add a break after').click();
    await expect(rows(ana, 'Schedule').nth(2)).toContainText('Break');
    await button(ana, 'Make it a tournament').click();
    await host.until(({ settings }) => settings.chipValue?.chips === 10_000);
  });

  await test.step('the clock is the server’s, whatever the phone says', async () => {
    await playAllIn(host, host, ibrahim);
    await expect(strip(wrongClock)).toHaveText(/Level 1 (10:00|9:\d\d) then 125\/250/);
    await button(wrongClock, 'Rebuy').click();
    await button(wrongClock, 'Buy 10,000 chips for $20.00').click();
    await host.until(({ tournament }) => tournament.prizePool === 50_000);

    await strip(ana).click();
    await button(ana, 'Next level').click();
    await expect(strip(wrongClock)).toHaveText(/Last minute (1:00|0:\d\d) then a break/);
    await button(ana, 'Pause').click();
    await expect(strip(wrongClock)).toContainText('Paused');
    await expect(wrongClock.getByRole('timer')).toHaveText(await strip(ana).getByRole('timer').innerText());
    await expect(rows(ana, 'Prizes')).toHaveText(['1st$65.00', '2nd$35.00']);
  });

  await test.step('two go out on one hand, and the rest chop', async () => {
    await closeSheets(ana);
    await playAllIn(host, host, sarah, ibrahim);
    await openMenu(ana, 'Ledger and settle up');
    await expect(rows(ana, 'Standings')).toHaveText([
      /Ana.*Still in/s,
      /Di/,
      /3rd.*In \$40/s,
      /4th.*In \$20/s,
    ]);
    await closeSheets(ana);
    await openMenu(ana, 'Clock and prizes');
    await expect(rows(ana, 'Finishing order')).toHaveText([/3rd.*ابراهيم/, /4th.*שרה/]);
    await expect(button(wrongClock, 'Rebuy')).toHaveCount(0);
    await button(sheet(ana, 'Clock and prizes'), 'Agree a chop').click();
    await button(ana, 'Evenly').click();
    await expect(ana.getByLabel('Ana')).toHaveValue('50.00');
    await ana.getByLabel('Ana').fill('80');
    await expect(ana.getByText('Di takes the rest: $20.00')).toBeVisible();
    await button(ana, 'Agree and finish').click();
  });

  await test.step('everyone settles up', async () => {
    await expect(wrongClock.getByRole('heading', { name: /Ana.* and .*Di.* agreed a chop/ })).toBeVisible();
    await expect(rows(ana, 'Standings')).toHaveText([
      /Chop.*Ana.*\+\$60/,
      /Chop.*Di.*\$0/,
      /3rd.*−\$40/,
      /4th.*−\$20/,
    ]);
    await expect(rows(wrongClock, 'Payments')).toHaveCount(2);
    const edges = await leftEdges(rows(ana, 'Payments').first(), ['ابراهيم', 'pays', 'you', '$40.00']);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    await wrongClock.getByRole('button', { name: 'Tick off' }).click();
    await expect(rows(ana, 'Payments')).toHaveCount(1);
    await ana.getByRole('button', { name: 'Tick off' }).click();
    await di.until(({ settlement }) => settlement.length === 0);
    await expect(wrongClock.getByText('All square')).toBeVisible();
  });
  for (const bot of bots) bot.close();
});
