import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const prose = (path) => readFileSync(path, 'utf8').replace(/```.*?```/gs, '');

/** As GitHub makes them. */
function anchorsIn(path) {
  return Array.from(prose(path).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(from, link) {
  const [file, anchor] = link.split('#');
  const path = file ? join(dirname(from), file) : from;
  return existsSync(path) && (!anchor || anchorsIn(path).includes(anchor));
}

test('every link in the manual leads to a file, and to a heading in it', () => {
  const links = globSync(['*.md', 'docs/*.md']).flatMap((from) =>
    Array.from(prose(from).matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => ({ from, link })),
  );
  expect(links).not.toEqual([]);
  expect(links.filter(({ from, link }) => !leadsSomewhere(from, link))).toEqual([]);
});
