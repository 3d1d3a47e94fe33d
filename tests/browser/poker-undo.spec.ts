import { expect, test } from './fixtures.ts';
import { botPlays, heading, openTable, seat, seatBot, stacks, startingWith } from './poker-steps.ts';
import { button, openMenu } from './steps.ts';

test('a wrong award is undone across a later hand, redone, and put right with its cash-out', async ({
  newPhone,
  newBot,
}) => {
  const ana = await newPhone({ viewport: { width: 360, height: 640 } });
  const code = await openTable(ana, 'Ana');
  const [ben, cy] = [await seatBot(newBot, code, 'Ben'), await seatBot(newBot, code, 'Cy')];
  await button(ana, 'Deal first hand').click();
  await button(ana, 'Fold').click();
  await botPlays(ben, 'raise', 225);
  await botPlays(cy, 'call');
  for (const bot of [ben, cy, ben, cy, ben, cy]) await botPlays(bot, 'check');
  await seat(ana, 'Ben').click();
  await button(ana, 'Pay 450').click();
  await expect(heading(ana, 'Ben wins 450')).toBeVisible();
  await cy.must('leave_seat');
  await button(ana, 'Deal next hand').click();
  await botPlays(ben, 'fold');

  async function undoTheAward() {
    await button(ana, 'Undo').click();
    await button(ana, 'Go further back').click();
    await ana.getByRole('button', { name: /Awarded by/ }).click();
    await expect(ana.getByRole('dialog', { name: 'Undo this?' })).toContainText(
      /The result of hand 1.*All of hand 2.*Cy.*cash-out of 775/s,
    );
    await button(ana, 'Undo 4 steps').click();
    await expect.poll(() => ben.room.phase).toBe('showdown');
  }
  await undoTheAward();
  await button(ana, 'Back to the table').click();
  await button(ana, 'Redo').click();
  await expect.poll(() => stacks(ben)).toEqual([1005, 1220]);
  await undoTheAward();

  await ana.reload();
  await seat(ana, 'Cy').click();
  await button(ana, 'Pay 450').click();
  await expect(ana.getByRole('dialog', { name: 'Enter these again?' })).toContainText(
    /Cy.* cashes out 1,225/,
  );
  await button(ana, 'Enter again').click();
  await expect.poll(() => ben.room.ledger[2].cashedOut).toBe(1225);
  await expect(ana.getByRole('dialog')).toBeHidden();
});

test('moving a newcomer keeps the blinds where they were, in one step', async ({ newPhone, newBot }) => {
  const ana = await newPhone({ viewport: { width: 360, height: 640 } });
  const code = await openTable(ana, 'Ana');
  const [ben, cy] = [await seatBot(newBot, code, 'Ben'), await seatBot(newBot, code, 'Cy')];
  await button(ana, 'Deal first hand').click();
  await seat(ana, 'Ana').click();
  await button(ana, 'Sit out from next hand').click();
  await expect(ana.getByRole('dialog')).toHaveCount(0);
  await button(ana, 'Fold').click();
  await botPlays(ben, 'fold');
  await button(ana, 'Come back').click();
  const eli = await seatBot(newBot, code, 'Eli');
  await openMenu(ana, 'Seat order and dealer');
  await startingWith(ana, 'Move Eli').dragTo(startingWith(ana, 'Move Cy'));
  await button(ana, 'Save').click();
  await expect.poll(() => ben.room.seated).toEqual([ben.room.ownerId, ben.id, eli.id, cy.id]);
  expect(ben.room).toMatchObject({ dealerId: ben.id, smallBlindSeat: 4, bigBlindSeat: 1 });
  expect(ben.room.lastStep.text).toContain('rearranged');
  expect(ben.room.players[2].status).toBe('waiting');

  await button(ana, 'Seat order and dealer').click();
  const order = ana.getByRole('list', { name: 'Seat order' });
  for (const name of ['Ana', 'Cy', 'Ben', 'Eli']) await order.getByText(name).click();
  await button(ana, 'Save').click();
  await expect.poll(() => ben.room.seated).toEqual([ben.room.ownerId, cy.id, ben.id, eli.id]);
});
