import { MemoryRoom } from '#app/lib/local/memory-room.ts';
import { language } from '#app/lib/text/formats.ts';
import type { ClientPlatform } from '#shared/client/platform.ts';
import type { Answer } from '#shared/protocol/messages.ts';
import type { GameId } from '#shared/protocol/view.ts';
import { Bot } from './bot.ts';
import { BOT_NAMES, type Move, type Script } from './practice.ts';

const sessionOf = (who: string): string => `practice-session-of-the-${who}`;

function expectSuccess(answer: Answer): void {
  if (!answer.success) throw new Error(answer.error.message);
}

/** A room in memory, with the visitor as its host and a bot in each other seat. */
export class PracticeTable {
  readonly visitor: { platform: ClientPlatform; address: { code: string; session: string } };
  readonly #room: MemoryRoom;
  readonly #script: Script;
  readonly #bots: { name: string; bot: Bot }[];

  constructor(game: GameId, visitorName: string, script: Script) {
    const session = sessionOf('visitor');
    const room = new MemoryRoom({ game, session, language, name: visitorName });
    const { code } = room;
    this.#room = room;
    this.#script = script;
    this.visitor = { platform: room.platform(), address: { code, session } };
    this.#bots = BOT_NAMES.map((name) => ({
      name,
      bot: new Bot(room.platform(), { code, session: sessionOf(name) }, script),
    }));
  }

  /** Seats the bots and starts the game. */
  async start(sendAsVisitor: (move: Move) => Promise<Answer>): Promise<void> {
    for (const { name, bot } of this.#bots)
      expectSuccess(await bot.send({ type: 'player_join', payload: { name, acceptStakes: true } }));
    for (const move of this.#script.opening) expectSuccess(await sendAsVisitor(move));
  }

  /** Call it once the visitor's client has closed. */
  close(): void {
    for (const { bot } of this.#bots) bot.close();
    this.#room.close();
  }
}
