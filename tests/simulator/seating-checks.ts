import assert from 'node:assert/strict';
import { GAMES } from '#shared/games/registry.ts';
import { prospectOf } from '#shared/protocol/prospect.ts';

/** What a bingo's seating owes its players from one stored state to the next. */
export function checkSeating(before, after) {
  if (before.game !== after.game || after.game === 'poker') return;
  const [was, now] = [before, after].map(({ games }) => games[after.game]);
  const [told, standing] = [was, now].map((game) => GAMES[after.game].standing(game));
  assert(now.seated.length <= now.tableSize, 'More are seated than the table holds');
  const staysInLobby = was.stage === 'lobby' && now.stage === 'lobby';
  assert(staysInLobby || now.tableSize >= was.tableSize, 'The table shrank by itself');

  const isNextRound =
    was.stage === 'between' && now.stage !== 'between' && before.moments.round !== after.moments.round;
  for (const id of was.waiting) {
    if (prospectOf(told, id) !== 'next' || now.seated.includes(id) || after.people[id].gone) continue;
    assert(!isNextRound && prospectOf(standing, id) === 'next', `${id} was promised a seat and got none`);
  }
}
