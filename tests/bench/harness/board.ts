import { installed, joinGame, squares } from '../../browser/steps.ts';
import { openTable, venueAt } from './table.ts';

/** Installs the app on a phone, and deals it a Challenge Bingo board at a table of four. */
export async function dealBoard(server, phone) {
  using table = await openTable(venueAt(server.url), 'challenge-bingo', 3);
  await table.act(table.host, 'set_table_size', { size: 4 });
  const page = await joinGame(await phone.newPage(), table.code, 'Ana');
  await table.until(() => table.host.room.seated.length === 4);
  await table.act(table.host, 'start_game');
  await squares(page).first().waitFor();
  await installed(page);
  return page;
}
