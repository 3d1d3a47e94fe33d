import { setTimeout as sleep } from 'node:timers/promises';
import { pokerMove } from '../harness/moves.ts';
import { startEntry } from '../harness/servers.ts';
import { interleaved, mapValues, ours, timed } from '../harness/stats.ts';
import { connect, openTable, venueAt, wholeLog } from '../harness/table.ts';

const PLAYERS = 6;
/** With an undo after each, this many go twice round the cycle of snapshots. */
const SAMPLES = 50;

/** Plays hands that are folded round, and stops before the one wanted is dealt. */
async function tableAt(venue, hand: number) {
  const table = await openTable(venue, 'poker', PLAYERS);
  while (table.host.room.handNumber < hand) await table.act(...pokerMove(table, () => ({ action: 'fold' })));
  // Otherwise equal blinds all round could leave nothing to settle.
  for (const [seat, { room }] of table.players.slice(1).entries()) {
    const move = { playerId: room.you.playerId, newStack: 1000 * (seat + 1), otherPlayerId: room.ownerId };
    await table.act(table.host, 'owner_adjust_stack', move);
  }
  return table;
}

export async function measure() {
  await using server = await startEntry('tableside');
  const venue = venueAt(server.url);
  using young = await tableAt(venue, 10);
  using old = await tableAt(venue, 2000);
  const tables = { Hand10: young, Hand2000: old };
  // Lets each socket earn back its allowance of frames.
  await sleep(3000);

  const figures = {};
  async function compare(key, sample, count = SAMPLES) {
    for (const [age, ms] of Object.entries(await interleaved(tables, count, sample)))
      figures[`${key}${age}Ms`] = ms;
  }
  const undo = (table) => table.act(table.host, 'owner_undo');
  const call = (table) => table.act(...pokerMove(table, () => ({ action: 'call' })));
  const thenUndo = (step) => async (table) => {
    const ms = await step(table);
    await undo(table);
    return ms;
  };

  await compare('export', (table) => timed(() => wholeLog(table.host)), 3);
  await compare(
    'settle',
    thenUndo((table) => table.act(table.host, 'owner_end_night')),
  );
  await mapValues(tables, (table) => table.act(...pokerMove(table)));
  await compare('action', thenUndo(call));
  await compare('undo', (table) => call(table).then(() => undo(table)));
  await compare(
    'wake',
    thenUndo((table) => server.hibernate(table.code).then(() => call(table))),
  );
  await compare('rejoin', ({ code, sessions }) =>
    timed(async () => {
      const { promise, resolve } = Promise.withResolvers();
      const phone = connect(venue, { code, session: sessions[1], onChange: () => phone.room && resolve() });
      await promise;
      phone.close();
    }),
  );
  return ours(figures);
}
