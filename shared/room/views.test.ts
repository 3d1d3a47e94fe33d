import { expect, test, vi } from 'vitest';
import { roomWith, start } from '../../tests/support/test-room.ts';
import { GAME_IDS, GAMES } from '../games/registry.ts';
import { Views } from './views.ts';

test.each(GAME_IDS)('no field of %s’s view has the name of one of the room’s', (game) => {
  const [table, ana] = roomWith(game);
  start(ana);
  const { state } = table;
  const ownFields = Object.keys(GAMES[game].view(state.games[game], state));
  using view = vi.spyOn(GAMES[game], 'view');
  view.mockReturnValue({});
  const roomFields = Object.keys(new Views(state).whole(null));
  expect(ownFields.filter((field) => roomFields.includes(field))).toEqual([]);
});
