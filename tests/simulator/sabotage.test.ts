import { afterEach, expect, test, vi } from 'vitest';
import { Outbox } from '#shared/client/outbox.ts';
import { challengeBingo } from '#shared/games/challenge-bingo/game.ts';
import { calledOn } from '#shared/games/challenge-bingo/play/boards.ts';
import { numberBingo } from '#shared/games/number-bingo/game.ts';
import * as streams from '#shared/room/actions/streams.ts';
import * as permissions from '#shared/room/people/permissions.ts';
import { simulate } from './night.ts';
import { FakeServer } from './server.ts';

vi.mock('#shared/games/challenge-bingo/play/boards.ts', { spy: true });
vi.mock('#shared/room/actions/streams.ts', { spy: true });
vi.mock('#shared/room/people/permissions.ts', { spy: true });
afterEach(() => {
  vi.restoreAllMocks();
  vi.resetAllMocks();
});

function simulateMany() {
  for (let seed = 1; seed <= 30; seed++) simulate(seed);
}

test('the simulator notices when the duplicate guard is removed', () => {
  vi.mocked(streams.earlierAnswer).mockReturnValue(null);
  expect(simulateMany).toThrow(/applied twice/);
});

test('the simulator notices when a reload forgets the outbox', () => {
  vi.spyOn(Outbox.prototype, 'adoptSaved').mockImplementation(() => {});
  expect(simulateMany).toThrow(/never answered|undid a later one/);
});

test('the simulator notices when a view gives the cards away', () => {
  const { view } = numberBingo;
  vi.spyOn(numberBingo, 'view').mockImplementation((game, company) => ({
    ...view(game, company),
    all: game.cards,
  }));
  expect(simulateMany).toThrow(/gave away the card/);
});

test('the simulator notices when a ninth player is promised a seat', () => {
  const { standing } = challengeBingo;
  vi.spyOn(challengeBingo, 'standing').mockImplementation((game) => ({ ...standing(game), openings: 30 }));
  expect(simulateMany).toThrow(/promised a seat and got none/);
});

test('the simulator notices when a short-handed start shrinks the table', () => {
  const { run } = challengeBingo.commands.start_game;
  vi.spyOn(challengeBingo.commands.start_game, 'run').mockImplementation((game, ...rest) => {
    run(game, ...rest);
    game.tableSize = game.seated.length;
  });
  expect(simulateMany).toThrow(/table shrank/);
});

test.each([
  ['is not shared', () => false, /has no share/],
  ['counts squares that were not called', (calls) => calls.size % 2 === 0, /was not called/],
])('the simulator notices when a called win %s', (_, isCalled, complaint) => {
  vi.mocked(calledOn).mockImplementation((card, calls) => card.map(() => isCalled(calls)));
  // Few nights have a called win, and a broken one can trip either check. Every third seed starts in this game.
  const complains = (seed) => {
    try {
      simulate(3 * seed);
      return false;
    } catch ({ message }) {
      return complaint.test(message);
    }
  };
  expect(Array.from({ length: 200 }, (_, seed) => seed).some(complains)).toBe(true);
});

const awakeIn = (state) =>
  Object.values(state.people).filter(({ awaySince, gone }) => awaySince === null && !gone);

test('the simulator notices when a newcomer may approve a request for a seat', () => {
  vi.mocked(permissions.approversOf).mockImplementation((state, { approvedBy }) => ({
    now: awakeIn(state),
    later: [],
    areSatisfied: approvedBy.length > 0,
  }));
  expect(simulateMany).toThrow(/A newcomer took/);
});

test('the simulator notices when a newcomer may stand in', () => {
  vi.mocked(permissions.standInCandidate).mockImplementation(({ state }) => awakeIn(state)[0]);
  expect(simulateMany).toThrow(/A newcomer stood in/);
});

test('the simulator notices when the host’s seat waits for someone who has gone home', async () => {
  const real = await vi.importActual('#shared/room/people/permissions.ts');
  vi.mocked(permissions.approversOf).mockImplementation((state, claim) => {
    const approvers = real.approversOf(state, claim);
    const isShort =
      claim.playerId === state.ownerId && claim.approvedBy.length < 2 && approvers.later.length > 0;
    return { ...approvers, areSatisfied: approvers.areSatisfied && !isShort };
  });
  expect(simulateMany).toThrow(/could not get their seat back/);
});

test('the simulator notices when a crowd never hears the end of a burst', () => {
  vi.spyOn(FakeServer.prototype, 'after').mockImplementation(() => {});
  expect(() => simulate(1_000_000)).toThrow(/left behind/);
});
