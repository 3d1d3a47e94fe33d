import { blindSchedule } from '#shared/games/poker/tournament/schedule.ts';
import { expect, test } from './fixtures.ts';
import { closeSheets, downloadCsv, playAllIn, rows, seatBots, sheet } from './night-steps.ts';
import { button, openMenu } from './steps.ts';

const LINK = 'https://pay.example/ana?note=<b>poker</b>';

test('a season: a shared cost, who is here, a rolled debt and the standings', async ({
  server,
  newPhone,
}) => {
  const { bots, phoneOf } = await seatBots({ server, newPhone }, ['Ana', '=Ben', 'Cy']);
  const [host, ben, cy] = bots;
  const chipValue = { chips: 1000, money: 2000, currency: 'EUR', decimals: 2 };
  await host.must('owner_update_config', { chipValue });
  await playAllIn(host, host, ben, cy);
  await host.must('owner_end_night');
  const [ana, guest] = await Promise.all([
    phoneOf(host),
    phoneOf(cy, { viewport: { width: 320, height: 568 } }),
  ]);

  await test.step('pizza joins the payments, and whoever owes Ana sees how to pay her', async () => {
    await button(ana, 'Add a shared cost').click();
    await ana.getByLabel('What for').fill('Pizza');
    await ana.getByLabel('Cost in EUR').fill('R$ 30,00');
    await ana.getByLabel('Paid by').selectOption(cy.id);
    await button(ana, 'Add it to the payments').click();
    await expect(ana.getByRole('alert')).toContainText('This amount is in EUR, not R$.');
    await ana.getByLabel('Cost in EUR').fill('15');
    await button(ana, 'Add it to the payments').click();
    await expect(button(ana, 'How to pay me')).not.toHaveClass(/quiet/);
    await expect(button(guest, 'How to pay me')).toHaveClass(/quiet/);
    await button(ana, 'How to pay me').click();
    await ana.getByLabel('An account, a number or an https link').fill(LINK);
    await button(ana, 'Save').click();
    const mine = rows(guest, 'Payments').first();
    await expect(mine).toContainText(/You pay .?Ana.? €10\.00/);
    await expect(mine).toContainText(LINK);
    await expect(mine.getByRole('link')).toHaveCount(0);
  });

  await test.step('Ben stays at home, and Cy’s debt is rolled into the next night', async () => {
    await button(ana, 'Same table again').click();
    await ana.getByRole('checkbox', { name: '=Ben' }).uncheck();
    await button(ana, 'Start a new ledger').click();
    await host.until(({ seated, night }) => night === 2 && seated.length === 2);
    const levels = blindSchedule({ players: 2, startingStack: 1000, hours: 1 });
    await host.must('owner_set_tournament', { startingStack: 1000, levels });
    await playAllIn(host, cy, host);
    await expect(rows(guest, 'Unpaid')).toHaveCount(2);
    await button(ana, 'Roll 1 debt into tonight’s payments').click();
    await expect(rows(guest, 'Payments')).toHaveText([/Ana.? pays you €10\.00/]);
    await button(ana, 'Tick off: =Ben pays Ana').click();
    await expect(rows(guest, 'Unpaid')).toHaveCount(0);
  });

  await test.step('a correction that would change the winner offers undo instead', async () => {
    await button(ana, 'Hand history').click();
    await rows(ana, 'Hands').getByText('Cy won').click();
    await button(ana, 'Correct the winner').click();
    const form = sheet(ana, 'Correct hand 1');
    await button(form, 'Ana').click();
    await button(form, 'Move the difference').click();
    await expect(form.locator('footer')).toHaveText(/would change who is out.*Undo to hand 1/s);
    await expect(button(form, 'Move the difference')).toHaveCount(0);
    await closeSheets(ana);
  });

  await test.step('the standings, their spreadsheet and a new season', async () => {
    await button(ana, 'Season standings').click();
    await expect(rows(ana, 'Season standings')).toHaveText([
      /Ana.*\+€20\.00\s*2 nights · Best \+€40\.00/s,
      /Cy.*€0\.00\s*2 nights · Best \+€20\.00 · 1 tournament win/s,
      /Ben.*−€20\.00\s*1 night/s,
    ]);
    await button(ana, 'Name the club').click();
    await ana.getByLabel('Club name').fill('Friday Felt');
    await button(ana, 'Save').click();
    await expect(guest.getByText('Friday Felt', { exact: true })).toBeVisible();
    const saved = await downloadCsv(ana, 'Standings as CSV');
    expect(saved.rows[2]).toMatchObject({ player: "'=Ben", net: '-20', nights: '1', currency: 'EUR' });
    await button(ana, 'Start a new season').click();
    await button(ana, 'Start it').click();
    await expect(ana.getByText('The standings start when')).toBeVisible();
    await host.must('owner_same_table');
    await openMenu(guest, 'Season standings');
    await button(guest, 'Season 1').click();
    await expect(rows(guest, 'Season standings')).toHaveCount(3);
  });
});
