import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readHands } from './format.ts';
import { firstDifference } from './replay.ts';

const ACTIONS = [
  { player: 2, street: 'preflop', action: 'raise', to: 25, toCall: 10, minTo: 20, maxTo: 25 },
  { player: 0, street: 'preflop', action: 'raise', to: 60, toCall: 20, minTo: 40, maxTo: 60 },
  { player: 1, street: 'preflop', action: 'call', toCall: 50, minTo: null, maxTo: null },
];
const HAND = {
  ...{ id: 'side-pot', smallBlind: 5, bigBlind: 10, ante: 0, bigBlindAnte: 0, stacks: [60, 100, 25] },
  actions: ACTIONS,
  pots: [
    { amount: 75, eligible: [0, 1, 2] },
    { amount: 70, eligible: [0, 1] },
  ],
  ranking: [[2, 1], [0]],
  finalStacks: [0, 148, 37],
};
const lastAction = (change) => ({ actions: ACTIONS.with(2, { ...ACTIONS[2], ...change }) });

function run(...hands) {
  const folder = mkdtempSync(join(tmpdir(), 'replay-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'hands.jsonl');
  writeFileSync(file, hands.map((hand) => JSON.stringify(hand)).join('\r\n'));
  return spawnSync(process.execPath, [join(import.meta.dirname, 'main.ts'), file], { encoding: 'utf8' });
}

test.each([
  [lastAction({ player: 2 }), 'action 3, player: the file has 2, the room has 1'],
  [lastAction({ street: 'flop' }), 'action 3, street'],
  [lastAction({ toCall: 49 }), 'action 3, toCall'],
  [lastAction({ minTo: 95 }), 'action 3, minTo'],
  [lastAction({ maxTo: 100 }), 'action 3, maxTo'],
  [lastAction({ action: 'check' }), 'action 3: the room refused player_action with INVALID_ACTION'],
  [{ actions: ACTIONS.slice(0, 2) }, 'player to act after the last action'],
  [{ pots: [{ amount: 145, eligible: [0, 1, 2] }] }, 'pots'],
  [{ ranking: [] }, 'showdown'],
  [{ finalStacks: [0, 147, 38] }, 'finalStacks'],
])('a wrong hand is caught: %#', (change, difference) => {
  expect(firstDifference({ ...HAND, ...change })).toContain(difference);
});

const STUD = {
  ...{ variant: 'stud-hi-lo', limit: 'fixed-limit', boards: 1, bombPot: false, smallBlind: 0, bigBlind: 0 },
  ...{ ante: 1, bigBlindAnte: 0, bringIn: 2, smallBet: 8, bigBet: 16, cap: 4, stacks: [9, 30] },
  actions: [
    { player: 1, round: 0, action: 'bring-in', toCall: 2, minTo: 8, maxTo: 8 },
    { player: 0, round: 0, action: 'raise', to: 8, toCall: 2, minTo: 8, maxTo: 8 },
    { player: 1, round: 0, action: 'call', toCall: 6, minTo: null, maxTo: null },
  ],
  pots: [{ amount: 18, eligible: [0, 1] }],
  rankings: [[[0], [1]], [[1]]],
  finalStacks: [9, 30],
};

test.each([
  [{ rankings: [[[0], [1]], []] }, 'finalStacks'],
  [{ actions: [{ ...STUD.actions[0], round: 1 }] }, 'action 1, round'],
  [{ bringIn: 3 }, 'action 1, toCall'],
])('a wrong hand of another game is caught: %#', (change, difference) => {
  expect(firstDifference({ ...STUD, ...change })).toContain(difference);
});

test.each([
  [JSON.stringify({ ...STUD, variant: 'snap' }), 'hands:1: variant: '],
  ['\n{', 'hands:2: not JSON'],
  [JSON.stringify({ ...HAND, stacks: [1, 'x'] }), 'hands:1: stacks.1: '],
  ['\n', 'hands: no hands'],
])('a malformed file is named by its line: %#', (text, message) => {
  expect(() => readHands(text, 'hands')).toThrow(message);
});

test('the command succeeds only when every hand agrees', () => {
  expect(run(HAND, STUD)).toMatchObject({ status: 0, stdout: '2 of 2 hands agree\n' });
  const { status, stdout } = run(HAND, { ...HAND, finalStacks: [] });
  expect(status).toBe(1);
  expect(stdout).toMatch(/hands\.jsonl:2 \(side-pot\): finalStacks.*\n1 of 2 hands agree\n$/);
});
