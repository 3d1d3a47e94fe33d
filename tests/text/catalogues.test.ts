import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { defaultConfig } from 'wuchale';
import config from '../../wuchale.config.js';
import { updateCatalogues } from '../../bin/text/update.js';

let root;

const update = (...locales) => updateCatalogues({ ...defaultConfig, ...config, locales }, root);
const catalogue = (language) => join(root, `app/catalogues/home/${language}.po`);
const messages = () =>
  [...readFileSync(catalogue('en'), 'utf8').matchAll(/^msgid "(.+)"/gm)].map(([, id]) => id);
const writeHome = (source) => writeFileSync(join(root, 'app/routes/Home.svelte'), source);

function translate(text) {
  const untranslated = readFileSync(catalogue('es'), 'utf8');
  writeFileSync(catalogue('es'), untranslated.replace(/(msgid ".+"\nmsgstr) ".*"/, `$1 "${text}"`));
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'tableside-text-'));
  mkdirSync(join(root, 'app/routes'), { recursive: true });
});
afterEach(() => rmSync(root, { recursive: true }));

test('what a player reads goes into the catalogue, and what only the browser reads stays out', async () => {
  writeHome(`
    <script>
      const title = (name) => \`\${name} wins\`;
      const isSending = (event) => event.key === 'Enter' && matchMedia('screen and (hover)').matches;
      const link = '/game/create';
    </script>
    <a class="button primary" aria-label="back" href={link} style="top: {top}px; left: 0">to go</a>
    <Sheet title="Install" kind="wide" />`);
  expect(await update('en')).toEqual([]);
  expect(messages().sort()).toEqual(['Install', 'back', 'to go', '{0} wins']);
});

test('a message that has left the source leaves the catalogue', async () => {
  writeHome('<p>Old words</p>');
  await update('en');
  writeHome('<p>New words</p>');
  await update('en');
  expect(messages()).toEqual(['New words']);
});

test('a missing translation or a wrong placeholder is a fault', async () => {
  writeHome('<p>Hello, {name}</p>');
  await update('en');
  expect(await update('en', 'es')).toEqual(['home, es: 1 not translated']);
  for (const wrong of ['Hola', 'Hola, {1}', 'Hola, {0} {1}']) {
    translate(wrong);
    expect(await update('en', 'es')).toEqual([
      `home, es: "${wrong}" does not have the placeholders of "Hello, {0}"`,
    ]);
  }
  translate('Hola, {0}');
  expect(await update('en', 'es')).toEqual([]);
});

test('a plural needs both its forms, and its count', async () => {
  writeHome(`<p>{plural(count, ['# chip', '# chips'])}</p>`);
  await update('en', 'es');
  const untranslated = readFileSync(catalogue('es'), 'utf8');
  const faultsWith = (one, other) => {
    const forms = `msgstr[0] "${one}"\nmsgstr[1] "${other}"\n`;
    writeFileSync(catalogue('es'), untranslated.replace(/msgstr\[0\].*/s, forms));
    return update('en', 'es');
  };
  expect(await faultsWith('# ficha', 'fichas')).toEqual([expect.stringContaining('the # of "# chip"')]);
  expect(await faultsWith('', '# fichas')).toContainEqual(expect.stringContaining('lacks a form'));
  expect(await faultsWith('una ficha', '# fichas')).toEqual([]);
});
