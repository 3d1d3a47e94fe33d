import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GAME_IDS } from '#shared/games/registry.ts';
import { seededRandom } from '../../../tests/support/random.ts';
import { Bot } from './bot.ts';
import { PracticeTable } from './table.ts';

// It needs Svelte's compiler, and practice never calls the server.
vi.mock('#app/lib/phone/api.ts', () => ({}));

const scripts = import.meta.glob('../../games/*/practice/script.ts', { eager: true, import: 'script' });

/** What the visitor does that a bot does not, being the host. */
function hostMove({ game, stage, phase, pots, seated, players, canStartHand }) {
  if (game !== 'poker') return stage === 'between' && { type: 'play_again', payload: {} };
  const asker = players.find(({ requestedChips }) => requestedChips);
  if (asker) return { type: 'owner_answer_rebuy', payload: { playerId: asker.id, approve: true } };
  if (phase !== 'showdown') return canStartHand && { type: 'owner_start_hand', payload: {} };
  const potWinners = pots.map(({ id, eligiblePlayerIds: ids }) => ({
    potId: id,
    winnerPlayerIds: [ids.includes(seated[0]) ? seated[0] : ids[0]],
  }));
  return { type: 'owner_select_winners', payload: { potWinners } };
}

beforeEach(() => {
  const random = seededRandom(1);
  vi.useFakeTimers();
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.map(() => random() * 2 ** 32));
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

test.each(GAME_IDS)('bots play %s round after round, and stop when the table closes', async (game) => {
  const script = scripts[`../../games/${game}/practice/script.ts`];
  const sent = vi.spyOn(Bot.prototype, 'send');
  const table = new PracticeTable(game, 'Guest', script);
  const visitor = new Bot(table.visitor.platform, table.visitor.address, script);
  await table.start((move) => visitor.send(move));
  expect(visitor.client.room).toMatchObject({ stage: 'playing', seated: { length: 3 } });

  let rounds = 0;
  for (let seconds = 0; seconds < 900; seconds++) {
    await vi.advanceTimersByTimeAsync(1000);
    const move = hostMove(visitor.client.room);
    if (move && (await visitor.send(move)).success && visitor.client.room.stage === 'playing') rounds++;
  }
  expect(rounds).toBeGreaterThan(5);
  expect(sent.mock.settledResults.flatMap(({ value }) => value.error ?? [])).toEqual([]);

  visitor.close();
  table.close();
  await vi.advanceTimersByTimeAsync(1000);
  expect(vi.getTimerCount()).toBe(0);
});
