import { STRETCHED } from '../../../../bin/text/stretch.js';
import { createRoomAsBot, joinAsBot } from '../../../support/bot.ts';
import { test } from '../../fixtures.ts';
import { signIn } from '../../phones.ts';
import { NAMES } from './content.ts';
import { PICTURES, screenOf } from './screen.ts';
import { PHONE, sizesIn, TV } from './sizes.ts';

const LANGUAGES = process.env.LAYOUT_LANGUAGES?.split(',') ?? ['en', 'de', STRETCHED];

export { NAMES };

/**
 * A walk through some scenes, as one test for each language. `walk` gets:
 * - `room(game, names)`: a bot for each name, seated, the first of them the host
 * - `watcher(bot)`: one more bot in that room, with no name
 * - `phone(where)`: a screen at a path, or in a bot's seat
 * - `tv(bot)`: the table display of that bot's room
 */
export function tour(title, walk) {
  for (const language of LANGUAGES) {
    test(
      `${title} (${language})`,
      { tag: language === 'en' ? [] : '@translated' },
      async ({ server, newPhone }) => {
        const bots = [];
        const screens = [];

        async function room(game, names = NAMES) {
          const isPoker = game === 'poker';
          const seated = [await createRoomAsBot(server.url, game, isPoker ? undefined : names[0])];
          for (const [index, name] of names.entries()) {
            const bot = (seated[index] ??= await joinAsBot(server.url, seated[0].room.id));
            if (isPoker) await bot.must('take_seat', { username: name });
            else if (index > 0) await bot.must('player_join', { name, wait: true });
          }
          bots.push(...seated);
          return seated;
        }

        async function watcher(bot) {
          bots.push(await joinAsBot(server.url, bot.room.id));
          return bots.at(-1);
        }

        async function open(path, sizes, { bot, ...options }) {
          const [{ width, height }] = sizes;
          const page = await newPhone({
            viewport: PICTURES ? { width, height } : null,
            // A mobile page zooms out to fit what overflows, which would hide it.
            isMobile: false,
            locale: language,
            ...options,
          });
          if (bot) await signIn(page, bot);
          const screen = await screenOf(page, {
            sizes: sizesIn(language, sizes),
            language,
            tour: title,
          });
          screens.push(screen);
          await page.goto(path);
          await page.locator('main').waitFor();
          return screen;
        }

        const phone = (where, options = {}) =>
          typeof where === 'string'
            ? open(where, PHONE, options)
            : open(`/game/${where.room.id}`, PHONE, { bot: where, ...options });
        const tv = (bot, options = {}) => open(`/game/${bot.room.id}/table`, TV, options);

        await walk({ room, watcher, phone, tv, server });
        for (const bot of bots) bot.close();
        await Promise.all(screens.map((screen) => screen.release()));
      },
    );
  }
}
