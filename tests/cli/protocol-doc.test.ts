import { execFile } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { ROOM_COMMANDS } from '#shared/room/actions/commands.ts';
import { startServer } from '../support/server.ts';

const read = (path) => readFileSync(path, 'utf8');
const found = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, name]) => name))].sort();

const page = read('docs/protocol.md');
const pages = ['protocol', 'poker-protocol', 'poker-real-chips', 'poker-season']
  .map((name) => read(`docs/${name}.md`))
  .join('\n');
const source = globSync('{shared,worker}/**/*.ts')
  .filter((path) => !path.endsWith('.test.ts'))
  .map(read)
  .join('\n');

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

test('every command has a row, and every row is a command or a message', () => {
  const commands = [ROOM_COMMANDS, ...Object.values(GAMES).map((game) => game.commands)].flatMap(Object.keys);
  const messages = found(source, /(?:type:|type ===|case) '(\w+)'/g);
  const firstCells = found(pages, /^\| ([^|]*)/gm).join();
  const rows = found(firstCells, /`([a-z_]+)`/g);
  expect(commands.filter((type) => !rows.includes(type))).toEqual([]);
  expect(rows.filter((type) => type.includes('_') && ![...commands, ...messages].includes(type))).toEqual([]);
});

test('every message that the server sends is named', () => {
  const sent = found(source, /type: '(\w+)',\s+payload/g);
  expect(sent).toContain('hand_started');
  expect(sent.filter((type) => !pages.includes(`\`${type}`))).toEqual([]);
});

test('the pages and the server have the same error codes', () => {
  const codes = found(source, /(?:refuse\(\s*|code: |code = |NOT_HOST: )'([A-Z_]+)'/g);
  expect(found(pages, /`([A-Z][A-Z_]+)`/g)).toEqual(codes);
});
