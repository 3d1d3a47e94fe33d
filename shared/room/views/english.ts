import type { Problem, WordedProblem } from '../../protocol/refusal.ts';
import { words as protocolWords } from '../../protocol/words.ts';
import type { Games } from '../../rules/game.ts';
import { fact, type FactOrText } from '../../text/fact.ts';
import { PROTOCOL_ENGLISH, wordingFor, type Wording } from '../../text/wording.ts';
import type { RoomData } from '../state.ts';
import { words as roomWords } from '../words.ts';

const NO_GAMES: Games = {};
const wordings = new WeakMap<Games, Wording>();

/** Words a fact for the protocol's English fields. One that names no player or game needs no room. */
export function inEnglish(told: FactOrText, room?: RoomData): string {
  const games = room?.games ?? NO_GAMES;
  let wording = wordings.get(games);
  if (!wording) {
    const words = [protocolWords, roomWords, ...Object.values(games).flatMap((game) => game.words)];
    wordings.set(games, (wording = wordingFor(words, PROTOCOL_ENGLISH)));
  }
  return wording(told, (id) => room?.state.people[id]?.name) ?? wording(fact('protocol.unknown')) ?? '';
}

/** Format 1 stored refusals that were worded already. */
export function worded(problem: Problem | WordedProblem, room?: RoomData): WordedProblem {
  return 'message' in problem ? problem : { ...problem, message: inEnglish(problem.reason, room) };
}
