import { globSync, readFileSync } from 'node:fs';
import { compile, parseCss } from 'svelte/compiler';
import { expect, test } from 'vitest';

const OWN = 'own-component';

/** A selector can match only near its game's own elements if it needs one of them. */
function needs(selector, anchor) {
  return selector.children
    .flatMap(({ selectors }) => selectors)
    .some(
      (part) =>
        anchor(part) ||
        (['is', 'where', 'has'].includes(part.name) &&
          part.args?.children.every((inner) => needs(inner, anchor))),
    );
}

function loose(nodes, anchor, css) {
  return nodes.flatMap((node) => {
    if (node.type === 'Declaration') return [];
    if (node.name === 'keyframes') return node.prelude.includes(OWN) ? [] : `@keyframes ${node.prelude}`;
    if (node.type === 'Atrule') return loose(node.block?.children ?? [], anchor, css);
    const free = node.prelude.children.filter((selector) => !needs(selector, anchor));
    if (free.length === 0) return [];
    const declares = ({ type, block }) =>
      type === 'Declaration' || (type === 'Atrule' && block.children.some(declares));
    if (!node.block.children.some(declares)) return loose(node.block.children, anchor, css);
    return free.map(({ start, end }) => css.slice(start, end));
  });
}

/** A game's styles stay loaded after a switch. These are the rules of one file that could match in the next game. */
function leaks(game, filename, source) {
  const css = filename.endsWith('.css')
    ? source
    : (compile(source, { filename, cssHash: () => OWN }).css?.code ?? '');
  const anchor = ({ type, name, matcher, value }) =>
    (type === 'ClassSelector' && name === OWN) || (name === 'data-game' && matcher === '=' && value === game);
  return loose(parseCss(css).children, anchor, css);
}

test('no game has a style that could reach another game’s screen', () => {
  const files = globSync('*/**/*.{svelte,css}', { cwd: import.meta.dirname });
  const found = files.flatMap((file) => {
    const source = readFileSync(`${import.meta.dirname}/${file}`, 'utf8');
    return leaks(file.split(/[/\\]/)[0], file, source).map((selector) => `${file}: ${selector}`);
  });
  expect(files).toContain('poker/felt.css');
  expect(found).toEqual([]);
});

test.each([
  ['felt.css', '.pinned { top: 0 }'],
  ['felt.css', "[data-game='poker'] .a, .b { top: 0 }"],
  ['felt.css', "@media print { [data-game='number-bingo'] { top: 0 } }"],
  ['felt.css', ".a:not([data-game='poker']) { top: 0 }"],
  ['felt.css', '@keyframes rise { to { top: 0 } }'],
  ['Play.svelte', '<p class="play"></p><style>:global(main:has(.play) > div) { top: 0 }</style>'],
  ['Play.svelte', '<p></p><style>:global { .button { top: 0 } }</style>'],
])('a leak is noticed in %s: %s', (filename, source) => {
  expect(leaks('poker', filename, source)).toHaveLength(1);
});
