import { list } from '#app/lib/text/formats.ts';
import { addWords, say } from '#app/lib/text/say.svelte.ts';
import { moveFact } from '#shared/games/poker/hand/move-fact.ts';
import { words as hand } from '#shared/games/poker/hand/words.ts';
import { words as prompts } from '#shared/games/poker/views/words.ts';
import type { HandOutcome } from '#shared/games/poker/state.ts';
import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
import type { PersonView, PlayerId } from '#shared/protocol/view.ts';
import type { Fact } from '#shared/text/fact.ts';
import { isolate } from '#shared/text/formats.ts';
import { chips, stakes, freshOutcome, playerOnTurn, type PokerRoom } from '../live.ts';
import { inStakes } from '#shared/games/poker/bank/stakes.ts';

addWords(hand, prompts);

/** More winners' names would take a third line, and push the buttons off a small screen. */
const MOST_NAMED = 3;

type NameOf = (id: PlayerId) => string;

interface Prompt {
  headline: string;
  /** What has just happened, or what the turn costs. */
  detail: string;
  /** What to do with the real cards. */
  instruction: string;
}

export function winnersIn(outcome: Pick<HandOutcome, 'awards'> | null): PlayerId[] {
  return [...new Set(outcome?.awards.flatMap(({ winnerPlayerIds }) => winnerPlayerIds))];
}

export function describeOutcome(outcome: HandOutcome, nameOf: NameOf): string {
  const [first, ...others] = winnersIn(outcome);
  if (outcome.reason === 'owner_cancelled') return 'Misdeal: bets go back';
  if (!first) return 'The round is over';
  if (others.length >= MOST_NAMED) return `${others.length + 1} players win`;
  if (others.length > 0) return `${list([first, ...others].map(nameOf))} win`;
  return `${nameOf(first)} wins ${chips(winningsOf(outcome.awards, first))}`;
}

function headlineFor(live: PokerRoom, nameOf: NameOf): string {
  const { phase, you } = live.room;
  const id = playerOnTurn(live)?.id;
  if (phase === 'open') return 'Open pot';
  if (!id) return phase === 'showdown' ? 'Who wins?' : 'Bets are in';
  if (id in you.seats) return id === you.playerId && !live.isLocal ? 'Your turn' : `${nameOf(id)}’s turn`;
  return live.isAway(id) ? `Waiting for ${nameOf(id)} (away)` : `Waiting for ${nameOf(id)}`;
}

/** `people` have names short enough to leave room for the rest of each sentence. */
export function promptFor(live: PokerRoom, people: PersonView[]): Prompt {
  const { lastHand, lastMove, lastStep, prompt, turn, phase, dealerId, you } = live.room;
  const nameOf: NameOf = (id) => isolate(people.find((person) => person.id === id)?.name ?? '');
  if (lastHand) {
    const detail = dealerId ? `${nameOf(dealerId)} deals next` : 'A hand needs two players with chips';
    return { headline: describeOutcome(lastHand, nameOf), detail, instruction: '' };
  }
  if (prompt && live.room.openers.length > 0) {
    // It ends with the question of who opens, which is the headline.
    const [cards, who] = prompt.key === 'poker.andThen' ? (prompt.params as Fact[]) : [undefined, prompt];
    return { headline: say(who, '', people), detail: '', instruction: say(cards, '', people) };
  }
  const instruction = say(prompt ?? undefined, live.room.instruction ?? '', people);

  function detail(): string {
    const outcome = freshOutcome(live);
    if (outcome) return describeOutcome(outcome, nameOf);
    if (phase === 'open') return say(lastStep?.fact, lastStep?.text, people);
    if (instruction) return '';
    if (!turn || !((playerOnTurn(live)?.id ?? '') in you.seats))
      return lastMove ? say(inStakes(stakes(), moveFact(lastMove)), '', people) : '';
    return turn.toCall > 0 ? `${chips(turn.toCall)} to call` : 'Nothing to call';
  }
  return {
    headline: headlineFor(live, nameOf),
    detail: detail(),
    instruction: instruction,
  };
}
