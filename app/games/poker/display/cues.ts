import { factsIn, type Cue } from '#app/lib/room/display/cues.ts';
import type { Show } from '#app/lib/room/display/show.svelte.ts';
import { number } from '#app/lib/text/formats.ts';
import { say } from '#app/lib/text/say.svelte.ts';
import type { HandOutcome } from '#shared/games/poker/state.ts';
import type { HistoryEntry } from '#shared/protocol/messages.ts';
import type { Fact, FactOrText } from '#shared/text/fact.ts';
import { chips } from '../live.ts';
import { describeOutcome, winnersIn } from '../table/prompt.ts';

const RAISES = ['poker.bets', 'poker.raises', 'poker.straddles'];
const WAGERS = [...RAISES, 'poker.calls', 'poker.bringsIn'];
const SMALL_NEWS = [...RAISES, 'poker.showdown', 'poker.levelEndsSoon', 'poker.breakEndsSoon'];

/** Without its currency, or who entered it. */
function bare(told: FactOrText): FactOrText {
  if (typeof told === 'string') return told;
  if (told.key === 'poker.inMoney') return bare(told.params?.[2] as Fact);
  return told.key === 'poker.enteredBy' ? bare(told.params?.[0] as Fact) : told;
}

export function cuesFor(entry: HistoryEntry, show: Show): Cue[] {
  const facts = entry.facts.map(bare);
  const paramsOf = <Params>(...keys: string[]): Params[] =>
    factsIn({ facts }, ...keys).map(({ params }) => params as Params);
  const nameOf = (id: string): string => show.nameOf(id);

  const allIns = paramsOf<[string, number, boolean]>(...WAGERS)
    .filter(([, , isAllIn]) => isAllIn)
    .map(([id, amount]) => ({ title: 'ALL-IN!', detail: [nameOf(id), chips(amount)].join(' · ') }));
  const wins = entry.records
    .flatMap(({ kind, data }) => (kind === 'hand' ? (data as HandOutcome) : []))
    .map((hand): Cue => {
      const title = describeOutcome(hand, nameOf);
      return { title, look: winnersIn(hand).length > 0 ? 'win' : 'tile', cutsIn: true };
    });
  const knockOuts = factsIn({ facts }, 'poker.isOut').map((told) => ({ title: say(told, '', show.people) }));
  const levels = paramsOf<[number, Fact]>('poker.levelStarts').map(([level, blinds]) => ({
    title: `Level ${number(level)}`,
    detail: say(blinds),
  }));
  const breaks = paramsOf('poker.breakStarts').map(() => ({ title: 'Break' }));
  const champions = paramsOf<[string, number]>('poker.winsPrize')
    .filter(([, place]) => place === 1)
    .map(([id]): Cue => ({ title: `${nameOf(id)} wins!`, look: 'win' }));

  const endings = paramsOf('poker.endedNight').map((): Cue => ({ title: 'That’s the night', look: 'win' }));

  const cues = [...wins, ...allIns, ...knockOuts, ...levels, ...breaks, ...champions, ...endings];
  return cues.length === 0 && paramsOf(...SMALL_NEWS).length > 0 ? [{}] : cues;
}
