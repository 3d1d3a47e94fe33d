import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
import type { HandOutcome } from '#shared/games/poker/state.ts';
import { list } from '#app/lib/text/formats.ts';
import { chips, playerOnTurn, type PokerRoom } from '../live.ts';

/** The headline is in parts, so that a long name is cut short and the words round it are not. */
interface Prompt {
  before?: string;
  name?: string;
  after?: string;
  detail: string;
}

function outcomePrompt(live: PokerRoom, { awards }: HandOutcome): Prompt {
  const winnerIds = [...new Set(awards.flatMap(({ winnerPlayerIds }) => winnerPlayerIds))];
  const { dealerId } = live.room;
  const detail = dealerId ? `${live.nameOf(dealerId)} deals next` : 'A hand needs two players with chips';
  const [first] = winnerIds;
  if (!first) return { before: 'Misdeal: bets go back', detail };
  const name = list(winnerIds.map((id) => live.nameOf(id)));
  return { name, after: winnerIds.length > 1 ? ' win' : ` wins ${chips(winningsOf(awards, first))}`, detail };
}

export function promptFor(live: PokerRoom): Prompt {
  const { lastHand, instruction, turn, phase, lastStep, you } = live.room;
  if (lastHand) return outcomePrompt(live, lastHand);
  const player = playerOnTurn(live);
  if (!player || !turn) {
    return { before: phase === 'showdown' ? 'Showdown' : 'Bets are in', detail: instruction ?? '' };
  }
  const name = live.nameOf(player.id);
  if (!(player.id in you.seats)) {
    const after = live.isAway(player.id) ? ' (away)' : '';
    return {
      before: 'Waiting for ',
      name,
      after,
      detail: instruction ?? live.say(lastStep?.fact, lastStep?.text),
    };
  }
  const detail = instruction ?? (turn.toCall > 0 ? `${chips(turn.toCall)} to call` : 'Nothing to call');
  const isMe = player.id === you.playerId && !live.isLocal;
  return isMe ? { before: 'Your turn', detail } : { name: `${name}’s`, after: ' turn', detail };
}
