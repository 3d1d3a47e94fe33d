import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { ROOM_COMMANDS } from '#shared/room/actions/commands.ts';
import { startServer } from '../support/server.ts';

const page = readFileSync(`${import.meta.dirname}/../../docs/protocol.md`, 'utf8');

test('the example in the protocol page plays a whole game', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const [, example] = /```js\n(.*?)```/s.exec(page);
  const bots = promisify(execFile)(process.execPath, ['--input-type=module', '-', server.url], {
    timeout: 60_000,
  });
  bots.child.stdin.end(example);
  const { stdout } = await bots;
  for (const name of ['Ana', 'Ben']) expect(stdout).toMatch(new RegExp(`${name} heard: (winner|draw)`));
});

test('the protocol page has a row for every command of the room and the bingos', () => {
  const commands = {
    ...ROOM_COMMANDS,
    ...GAMES['challenge-bingo'].commands,
    ...GAMES['number-bingo'].commands,
  };
  expect(Object.keys(commands).filter((type) => !page.includes(`\n| \`${type}\` `))).toEqual([]);
});
