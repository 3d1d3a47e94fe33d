import { refuse } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { expectStage } from '../../bingo/seating.ts';
import type { Card } from '../cards.ts';
import type { ChallengeBingo } from '../state.ts';
import { cardsFrom, hasCaller } from './boards.ts';
import { completedBy, finish, prizesFor, winningCall } from './prizes.ts';

/** With no caller a claim is `unchecked`: the table judges it, as it does every mark. */
export type Verdict = 'wins' | 'unchecked' | 'incomplete' | 'too-late' | 'has-won';

function paperCard(game: ChallengeBingo, number: number): Card {
  if (game.stage === 'lobby') expectStage(game, 'playing');
  const { seed } = game.paper ?? refuse('NO_PAPER', fact('challenge-bingo.noPaper'));
  const cards = cardsFrom(game, seed);
  if (number > cards.count) refuse('NO_SUCH_CARD', fact('challenge-bingo.noSuchCard', cards.count));
  return cards.card(number);
}

export function verdictOn(game: ChallengeBingo, number: number, card: Card): Verdict {
  const { result } = game;
  if ([...prizesFor(game), result].some((prize) => prize?.cards.includes(number))) return 'has-won';
  if (result && !result.isComplete) return 'too-late';
  if (!hasCaller(game)) return 'unchecked';
  const call = winningCall(game, card);
  if (call === Infinity) return 'incomplete';
  return call > (result?.call ?? call) ? 'too-late' : 'wins';
}

/** Shows a card to the room, and holds the timer while it is looked at. */
export function checkCard(game: ChallengeBingo, number: number | null): void {
  game.checked = number === null ? null : { number, card: paperCard(game, number) };
  if (game.checked) game.nextCallAt = null;
}

/** Gives a paper card the prize, or a share of the one just won. */
export function awardCard(game: ChallengeBingo, number: number, context: GameContext): void {
  const card = paperCard(game, number);
  const verdict = verdictOn(game, number, card);
  if (verdict === 'incomplete') refuse('INVALID_CLAIM', fact('challenge-bingo.cardIncomplete', number));
  if (verdict === 'too-late') refuse('INVALID_CLAIM', fact('challenge-bingo.cardTooLate', number));
  if (verdict === 'has-won') refuse('INVALID_CLAIM', fact('challenge-bingo.cardHasWon', number));
  context.log(fact('challenge-bingo.cardWon', number));
  if (game.result) {
    game.result.cards.push(number);
  } else {
    const call = hasCaller(game) ? winningCall(game, card) : null;
    finish(game, { cards: [number], winnerIds: call === null ? [] : completedBy(game, call), call }, context);
  }
  game.checked = { number, card };
}
