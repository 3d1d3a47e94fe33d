import * as z from 'zod/mini';
import { nothing, typedName } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { fact } from '../../../text/fact.ts';
import { command } from '../command.ts';
import { POKER_LIMITS } from '../limits.ts';
import { isNightOver } from '../lookups.ts';
import { tonightOf } from '../night/tonight.ts';
import { oneLine } from './one-line.ts';
import { seasonsWith } from './standings.ts';

export const clubCommands = {
  owner_name_club: command({
    by: 'host',
    step: null,
    payload: z.object({ name: typedName }),
    moment: () => null,
    run({ club }, { name }, { by }, context) {
      club.name = oneLine(name, POKER_LIMITS.titleCharacters);
      context.announce(club.name ? fact('season.namedClub', by, club.name) : fact('season.unnamedClub', by));
    },
  }),

  /** A night that is over is the old season's last, and one still being played is the new season's first. */
  owner_new_season: command({
    by: 'host',
    payload: nothing,
    moment: () => 'season',
    run(game, _, { by }, context) {
      const { club, night } = game;
      const isOver = isNightOver(game);
      const latest = (isOver ? seasonsWith(club.seasons, tonightOf(game)) : club.seasons).at(-1);
      if (!latest?.tables.length) refuse('SEASON_EMPTY', fact('season.empty'));
      const season = { number: latest.number + 1, firstNight: isOver ? night + 1 : night, tables: [] };
      club.seasons = [...club.seasons, season].slice(-POKER_LIMITS.seasonsKept);
      context.announce(fact('season.started', by, season.number));
      context.newMoment('season');
    },
  }),
};
