import { test as base, expect } from '@playwright/test';
import { joinAsBot } from '../support/bot.ts';
import { startFaultProxy } from '../support/fault-proxy.ts';
import { startServer } from '../support/server.ts';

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

  /**
   * Gives a page in a browser context of its own. An uncaught error or a breach of the content security
   * policy on any of them fails the test. Service workers are off unless asked for: filling the cache is slow.
   */
  newPhone: async ({ browser, server }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, serviceWorkers: 'block', ...options });
      context.on('weberror', (event) => errors.push(event.error().stack));
      context.on(
        'console',
        (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()),
      );
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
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
