import { expect, test, vi } from 'vitest';
import * as positions from '#shared/games/poker/seating/positions.ts';
import { simulate } from './night.ts';

vi.mock('#shared/games/poker/seating/positions.ts', { spy: true });

test('the simulator notices when the big blind stays where it was', async () => {
  const real = await vi.importActual('#shared/games/poker/seating/positions.ts');
  vi.mocked(positions.nextDeal).mockImplementation((game, members) =>
    real.nextDeal({ ...game, lastPositions: null }, members),
  );
  expect(() => {
    for (let seed = 1; seed <= 30; seed++) simulate(seed);
  }).toThrow(/The big blind went from/);
});
