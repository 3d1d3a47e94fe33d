import assert from 'node:assert/strict';
import { toGo } from '#shared/games/bingo/lines.ts';
import { challengeBingo } from '#shared/games/challenge-bingo/game.ts';

/** What Challenge Bingo owes a party and a caller, from one stored state to the next. Names what it saw. */
export function checkParty(before, after) {
  const [was, game] = [before, after].map(({ games }) => games['challenge-bingo']);
  if (after.game !== 'challenge-bingo' || game.stage === 'lobby') return [];
  const { seated, calls, pattern, prizes, result, ways } = game;
  const boards = Object.fromEntries(game.boards.map((board) => [board.playerId, board]));
  const isParty = game.tableSize > 8;
  assert.equal(new Set(calls).size, calls.length, 'A square was called twice');
  assert(
    seated.every((id) => boards[id] && !boards[id].hasLeft),
    'A player has no board',
  );
  if (isParty) {
    const cards = Object.values(boards).map(({ card }) => card.join());
    assert.equal(new Set(cards).size, cards.length, 'Two boards are alike');
    assert(challengeBingo.view(game, after).players.length <= 5, 'A party’s view lists everyone');
  }

  const hasCaller = ways.caller !== 'none';
  const isCalled = (index, count) => index === null || calls.slice(0, count).includes(index);
  const isCompleteAt = (id, count) =>
    toGo(
      boards[id].card.map((index) => isCalled(index, count)),
      pattern,
    ) === 0;
  const placed = prizes.flatMap((prize) => (prize.pattern === pattern ? prize.winnerIds : []));
  const contenders = seated.filter((id) => !placed.includes(id));
  if (!result) {
    for (const id of contenders) {
      const { card, marks } = boards[id];
      const counts = (index, square) =>
        index === null || ((marks >> square) & 1 && (!hasCaller || isCalled(index, calls.length)));
      assert(toGo(card.map(counts), pattern) > 0, `${id} has bingo and has not won`);
    }
    return [];
  }

  const { winnerIds, call, isComplete } = result;
  const isNew = !was?.result || was.prizes.length < prizes.length;
  assert(!winnerIds.some((id) => placed.includes(id)), 'Someone took two places for one pattern');
  const seen = isNew && isParty ? ['party prizes'] : [];
  if (!hasCaller || !isComplete) return seen;
  for (const id of winnerIds) assert(isCompleteAt(id, call), `${id} won with a square that was not called`);
  if (!isNew) return [];
  for (const id of contenders) {
    const isSameCall = isCompleteAt(id, call) && !isCompleteAt(id, call - 1);
    assert(!isSameCall || winnerIds.includes(id), `${id} completed on the winning call and has no share`);
  }
  return [...seen, winnerIds.length > 1 ? 'called prizes shared' : 'called prizes won outright'];
}
