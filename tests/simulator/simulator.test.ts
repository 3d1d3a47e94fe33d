import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { VARIANTS } from '#shared/games/poker/variants/variants.ts';
import { GAME_IDS } from '#shared/games/registry.ts';
import { FAULTS } from './faults.ts';
import { simulate } from './night.ts';

const run = (...options) =>
  promisify(execFile)(process.execPath, [`${import.meta.dirname}/main.ts`, ...options]);

test('nothing is lost in 240 nights, which between them meet every fault and finish every game', async () => {
  const halves = await Promise.all(['1', '121'].map((seed) => run('--seed', seed, '--runs', '120')));
  for (const { stdout } of halves) expect(stdout).toContain('120 of 120 runs passed');
  const totals = halves.map(({ stdout }) => stdout).join('');
  const commands = [
    'switch_game',
    'take_back_win',
    'call_next',
    'play_on',
    'award_card',
    'assign_seat',
    'owner_kick_player',
    'host_transfer',
    'owner_undo',
    'owner_redo',
    'owner_act_for',
    'rebuy',
    'mark_paid',
    'owner_adjust_stack',
    'owner_end_night',
    'owner_set_tournament',
    'owner_clock',
  ];
  for (const name of [
    ...Object.keys(FAULTS).map((fault) => `fault: ${fault}`),
    ...GAME_IDS.map((game) => `finished: ${game}`),
    ...[...VARIANTS.keys()].map((game) => `poker hands: ${game}`),
    ...commands.map((type) => `applied: ${type}`),
    ...[
      'party prizes',
      'called prizes shared',
      'called prizes won outright',
      'stand-ins',
      'seats recovered',
      'seats recovered at the end',
      'a stranger could: claim_seat',
      'taps applied for another seat',
    ],
  ]) {
    expect(totals).toMatch(new RegExp(`[1-9]\\d* ${name}\n`));
  }
});

test.each([1068, 1157, 1900, 1922, 2628, 5567, 6896, 19717, 23920])(
  'nothing is lost with seed %i, which once failed',
  (seed) => {
    expect(simulate(seed)['taps applied']).toBeGreaterThan(0);
  },
);

test('nothing is lost in a crowd, in any game', async () => {
  const { stdout } = await run('--seed', '1000000', '--runs', '3');
  expect(stdout).toContain('3 of 3 runs passed');
  expect(stdout).toMatch(/[1-9]\d* bursts told together/);
});

test('a seed replays exactly', () => {
  expect(simulate(7)).toEqual(simulate(7));
  expect(simulate(7)).not.toEqual(simulate(10));
});

test('the command explains a bad option', async () => {
  await expect(run('--runs', 'many')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Usage'),
  });
});
