import { test as base, expect } from '@playwright/test';
import { joinAsBot } from '../support/bot.ts';
import { startFaultProxy } from '../support/fault-proxy.ts';
import { startServer } from '../support/server.ts';
import { Phones } from './phones.ts';

export { expect };

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  network: async ({ server }, use) => {
    const proxy = await startFaultProxy(server.port);
    await use(proxy);
    proxy.stop();
  },

  phones: [
    ({ browser, server }, use, { project }) => use(new Phones(browser, server.url, project.use.viewport)),
    { scope: 'worker' },
  ],

  /**
   * Gives a page with nothing saved. An uncaught error or a breach of the content security policy fails the test.
   * It takes a browser context's options, where service workers are off unless asked for, and two more:
   * - `pristine`: its cache is empty too, and the test may script it, route it, stop its clock or take it offline.
   * - `realTime`: it is pristine, and has the animations and the guard against double taps that players get.
   */
  newPhone: async ({ phones }, use) => {
    const lent = [];
    const errors = [];
    await use(async (options = {}) => {
      const phone = await phones.lend(options);
      lent.push(phone);
      const context = phone.page.context();
      context.on('weberror', (event) => errors.push(event.error().stack));
      context.on(
        'console',
        (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()),
      );
      return phone.page;
    });
    await Promise.all(lent.map((phone) => phones.takeBack(phone)));
    expect(errors).toEqual([]);
  },

  /** Gives a bot that has joined a room, under a name if it is given one. */
  newBot: async ({ server }, use) => {
    const bots = [];
    await use(async (code, name) => {
      const bot = await joinAsBot(server.url, code);
      bots.push(bot);
      if (name) await bot.must('player_join', { name, wait: true });
      return bot;
    });
    for (const bot of bots) bot.close();
  },
});
