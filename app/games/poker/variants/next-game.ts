import type { GameChoice, GameView } from '#shared/games/poker/views/view.ts';
import { mayDeal, type PokerRoom } from '../live.ts';
import { actingAs } from '../rebuys/acting-as.ts';

export const nextGame = ({ room }: PokerRoom): GameView => room.upNext ?? room.playing;

/** Without the names that a view gives it. */
export function choiceOf({ variant, limit, bombPot, boards }: GameChoice): GameChoice {
  return { variant, limit, bombPot, boards };
}

/** Picks the next hand's game, or changes part of it. */
export function pickNext(live: PokerRoom, change: Partial<GameChoice>): Promise<unknown> {
  const game = choiceOf({ ...nextGame(live), ...change });
  const { chooserId, you } = live.room;
  const isChooser = chooserId !== null && chooserId in you.seats;
  return live.send('choose_game', { game }, isChooser && !mayDeal(live) ? actingAs(live, chooserId) : {});
}

/** The host may deal anything. Others keep to the table's list, if it has one. */
export function hasFreeChoice({ room }: PokerRoom): boolean {
  return room.you.isHost || (room.choices.length > 0 && room.settings.mix.length === 0);
}
