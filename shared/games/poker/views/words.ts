import type { PlayerId } from '../../../protocol/view.ts';
import type { Fact } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

export const words = (({ name, plural, typed, say }) => ({
  'poker.deals': (dealer: PlayerId) => `${name(dealer)} deals`,
  'poker.dealsEach': (dealer: PlayerId, cards: number) =>
    `${name(dealer)} deals ${plural(cards, ['# card each', '# cards each'])}`,
  'poker.dealsStud': (dealer: PlayerId) => `${name(dealer)} deals two down and one up`,
  'poker.dealsTyped': (dealer: PlayerId, cards: string) => `${name(dealer)} deals: ${typed(cards)}`,
  'poker.deal': (street: string) =>
    ({
      flop: 'Deal the flop',
      turn: 'Deal the turn',
      river: 'Deal the river',
      fourth: 'Deal fourth street, face up',
      fifth: 'Deal fifth street, face up',
      sixth: 'Deal sixth street, face up',
      seventh: 'Deal seventh street, face down',
      'first-draw': 'Deal the first draw',
      'second-draw': 'Deal the second draw',
      'third-draw': 'Deal the third draw',
    })[street] ?? 'Deal the draw',
  'poker.dealt': (street: string): string => `${say({ key: 'poker.deal', params: [street] })}.`,
  'poker.dealRound': (round: Fact) => `${say(round)}: deal the cards`,
  'poker.dealTyped': (round: Fact, cards: string) => /* @wc-include */ `${say(round)}: ${typed(cards)}`,
  'poker.dealRest': (from: string) =>
    ({ flop: 'Deal the flop, turn and river', turn: 'Deal the turn and river' })[from] ??
    'Deal the rest of the cards',
  'poker.onBothBoards': (deal: Fact) => `${say(deal)} on both boards`,
  'poker.timesOver': (deal: Fact, times: number) =>
    times === 2 ? `${say(deal)} twice` : `${say(deal)} three times`,
  'poker.thenShow': (deal: Fact) => `${say(deal)}, then show your cards`,
  'poker.showCards': () => 'Show your cards',
  'poker.onTo': (street: string) =>
    ({
      flop: 'On to the flop',
      turn: 'On to the turn',
      river: 'On to the river',
      showdown: 'On to the showdown',
    })[street] ?? 'On to the next round',
  'poker.whoBringsIn': () => 'Who brings in?',
  'poker.whoOpens': () => 'Who opens?',
  'poker.andThen': (first: Fact, second: Fact) => `${say(first)}. ${say(second)}`,
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
