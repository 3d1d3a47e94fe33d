import type { PlayerId } from '../../../protocol/view.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import { dealFact } from '../hand/streets.ts';
import type { Hand } from '../state.ts';
import { bringInOf } from '../variants/bet-sizes.ts';
import { PLAIN_GAME, streetAfter, variantOf, type Played } from '../variants/variants.ts';

function firstCards(game: Played, dealerId: PlayerId): Fact {
  const { holeCards, opener } = variantOf(game);
  const typed = game.house?.rounds[0];
  if (typed) return fact('poker.dealsTyped', dealerId, typed);
  if (holeCards === 0 || game.variant === PLAIN_GAME.variant) return fact('poker.deals', dealerId);
  return opener === 'cards'
    ? fact('poker.dealsStud', dealerId)
    : fact('poker.dealsEach', dealerId, holeCards);
}

/** The cards that the last advance called for, after the first round's. */
function laterCards({ game, street, dealFrom, runs }: Hand): Fact | null {
  const { streets } = variantOf(game);
  const until = street === 'showdown' ? streets.length : streets.indexOf(street) + 1;
  const due = dealFrom === 'showdown' ? [] : streets.slice(Math.max(1, streets.indexOf(dealFrom)), until);
  if (!due[0]) return null;
  const cards = due.length === 1 ? dealFact(game, due[0]) : fact('poker.dealRest', due[0]);
  const onBoards = game.boards > 1 ? fact('poker.onBothBoards', cards) : cards;
  return runs > 1 ? fact('poker.timesOver', onBoards, runs) : onBoards;
}

/** What to do with the real cards. Null while a round is being bet. */
export function promptFor(hand: Hand, dealerId: PlayerId): Fact | null {
  const { game, street, dealFrom, turn, players, needsOpener } = hand;
  if (street === 'open') return null;
  const cards = laterCards(hand);
  if (street === 'showdown') return cards ? fact('poker.thenShow', cards) : fact('poker.showCards');
  if (players.some(({ actedAt }) => actedAt !== null)) {
    return turn === null ? fact('poker.onTo', streetAfter(game, street)) : null;
  }
  const steps = [
    dealFrom === variantOf(game).streets[0] && firstCards(game, dealerId),
    cards,
    needsOpener && fact(bringInOf(hand) > 0 ? 'poker.whoBringsIn' : 'poker.whoOpens'),
  ].flatMap((step) => step || []);
  return steps.reduce((first, second) => fact('poker.andThen', first, second));
}
