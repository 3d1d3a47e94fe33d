import { globSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from '@playwright/test';
import { SHEETS } from './sheets.ts';

const read = (file) => readFileSync(file, 'utf8');

test('every route and every sheet has a scene named after it', () => {
  const routes = globSync('**/+page.svelte', { cwd: 'app/routes' }).map((file) => dirname(`/${file}`));
  const ofTheNight = read('app/games/poker/night/sheet-names.ts').matchAll(/\| '(\w+)'/g);
  const wanted = [...routes, ...SHEETS, ...[...ofTheNight].map(([, name]) => `NightSheet ${name}`)];
  const source = globSync('tests/browser/layout/scenes/*.ts').map(read).join('\n');
  const scenes = [...source.matchAll(/\.check(?:Sheet\(.+?, |\()['`]([^'`]+)/g)].map(
    ([, name]) => `${name} `,
  );
  expect(wanted.filter((name) => !scenes.some((scene) => scene.startsWith(`${name} `)))).toEqual([]);
});
