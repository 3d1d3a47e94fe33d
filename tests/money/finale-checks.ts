import assert from 'node:assert/strict';
import { stepsOf } from '#app/lib/finale/finale.ts';
import { nightChart } from '#app/games/poker/results/chart-lines.ts';
import { featsOf } from '#app/games/poker/results/feats.ts';
import { pokerFinale } from '#app/games/poker/results/poker-finale.ts';
import { toMoney } from '#shared/games/poker/bank/money.ts';
import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
import { corrected } from '#shared/games/poker/night/corrections.ts';
import { sumOf } from '#shared/games/poker/sums.ts';

/** The highlights that have been checked, so that a test can tell that each kind came up. */
export const highlightsChecked = new Set();

const figuresIn = (text) =>
  text
    .replace(/[€.,\u2060]/g, '')
    .replaceAll('−', '-')
    .match(/(?<!p\d*)-?\d+/g)
    ?.map(Number) ?? [];
const idsIn = (text) => text.match(/p\d+/g) ?? [];

function checkPodium(night, finale, netOf) {
  const { ledger, results } = night;
  const ids = (results ?? ledger).map(({ playerId }) => playerId);
  const isLevel = !results && ids.every((id) => netOf(id) === 0);
  assert.deepEqual(
    finale.finishers.map(({ id }) => id).sort(),
    isLevel ? [] : ids.sort(),
    'The podium lacks someone',
  );
  for (const { id, place, score } of finale.finishers) {
    const placing = results?.find(({ playerId }) => playerId === id);
    const rightPlace = placing
      ? placing.chopped
        ? 1
        : placing.place
      : 1 + ids.filter((other) => netOf(other) > netOf(id)).length;
    assert.deepEqual(
      [place, ...figuresIn(score)],
      [rightPlace, netOf(id)],
      `The podium is wrong about ${id}`,
    );
  }
  assert.equal(stepsOf(finale)[0]?.place, isLevel ? undefined : 1, 'The podium has no winner');
}

/** Reads the podium and highlights back from their words, against the ledger, the chart and the two spreadsheets. */
export function checkFinale(night, hands, entries, ledgerRows, handRows) {
  const { ledger, results, chipValue } = night;
  const finale = pokerFinale(night, featsOf(night, hands, entries), (id) => id);
  const ids = ledger.map(({ playerId }) => playerId);
  const lineOf = (id) => ledger.find(({ playerId }) => playerId === id);
  const netOf = (id) => lineOf(id).money ?? lineOf(id).net;
  const inUnit = (chips) => (chipValue ? toMoney(chips, chipValue) : chips);
  const wonBy = (id) =>
    handRows
      .filter(({ player, outcome }) => player === id && outcome === 'won')
      .map(({ hand }) => Number(hand));
  const chart = nightChart(night, hands, results ? 'stack' : 'net');
  const lowOf = (id) =>
    Math.min(
      ...chart
        .find(({ playerId }) => playerId === id)
        .runs.flatMap((run) => run.slice(1).map(({ amount }) => amount)),
    );
  const hasMost = (who, count, countFor) =>
    ids.every((id) => (who.includes(id) ? countFor(id) === count : countFor(id) < count));
  checkPodium(night, finale, netOf);

  const isTrue = {
    'Biggest pot'(who, [size], detail) {
      const potOf = (hand) =>
        sumOf(ids, (id) =>
          wonBy(id).includes(hand.number) ? winningsOf(corrected(hand, night.corrections).awards, id) : 0,
        );
      const chips = Math.max(...hands.map(potOf));
      const number = figuresIn(detail).at(-1);
      const hand = hands.find((one) => one.number === number && one.awards.length > 0);
      const isPaid = who.every((id) => wonBy(id).includes(number));
      return size === (results ? chips : inUnit(chips)) && potOf(hand) === chips && isPaid;
    },
    'Best comeback'([id], [low, end]) {
      const hasWon = finale.finishers.some((one) => one.id === id && one.place === 1);
      return low === lowOf(id) && (results ? hasWon : low <= 0 && end >= 0 && end === netOf(id));
    },
    'Most hands won': (who, [count, of]) =>
      hasMost(who, count, (id) => wonBy(id).length) && of === night.handsPlayed,
    'Hottest streak': (who, [count]) =>
      hasMost(who, count, (id) => {
        const won = wonBy(id);
        return Math.max(
          0,
          ...won.map(
            (first, at) => won.filter((hand, later) => later >= at && hand - first === later - at).length,
          ),
        );
      }),
    'Best return': ([id], [paid, got]) =>
      got - paid === netOf(id) && Math.abs(paid - inUnit(lineOf(id).boughtIn)) <= 1,
    'Never gave up': (who, [count]) =>
      hasMost(who, count, (id) => {
        const kinds = results ? ['buy-in', 'rebuy'] : ['buy-in', 'rebuy', 'top-up'];
        return ledgerRows.filter(
          ({ entry, player, chips }) => player === id && kinds.includes(entry) && chips > 0,
        ).length;
      }),
    'Prize pool': (_, [pool]) => pool === sumOf(results, ({ money, prize }) => money ?? prize),
    'Total buy-ins': (_, [total]) =>
      total === sumOf(ledger, ({ boughtIn, shortfall = 0 }) => inUnit(boughtIn - shortfall)),
  };
  for (const { title, figure, detail } of finale.highlights) {
    assert(
      isTrue[title](idsIn(detail), figuresIn(figure), detail),
      `A highlight is untrue: ${title}, ${figure}, ${detail}`,
    );
    highlightsChecked.add(`${title}${results ? ' in a tournament' : ''}`);
  }
}
