import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, type Challenge } from '#shared/games/challenge-bingo/challenges.ts';
import { contentOf, previewOf } from './preview.ts';
import { readList, SOURCE_LIMITS } from './read-list.ts';

const preview = (text, layout?, taps?) => previewOf(readList(text, layout).lines, taps);
const challengesIn = (text, layout?, taps?) => contentOf(preview(text, layout, taps)).challenges;
const textsIn = (text, layout?, taps?) => challengesIn(text, layout, taps).map(({ text }) => text);
const leftOutOf = (text) => preview(text).flatMap(({ text, leftOut }) => (leftOut ? [[text, leftOut]] : []));

const filler = (length: number) => Array.from({ length }, (_, index) => `Picnic mishap ${index}`);
const TEXTS = [
  'Ants find the jam',
  'Salt, pepper or both',
  'Someone says "lovely"',
  '2 wasps at once',
  '-1 °C in the shade',
  'Crème brûlée; no spoon',
  '1.5 litres spilt',
  ...filler(18),
];
const PLAIN: Challenge[] = TEXTS.map((text) => ({ text }));
const RATED: Challenge[] = TEXTS.map((text, index) => ({ text, difficulty: DIFFICULTIES[index % 3] }));

const cell = (text: string) => (/[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
const lines = (write: (text: string, level: string, number: number) => string) =>
  RATED.map(({ text, difficulty = '' }, index) => write(text, difficulty, index + 1)).join('\n');
const grid = (separator: string) =>
  [0, 5, 10, 15, 20]
    .map((at) =>
      TEXTS.slice(at, at + 5)
        .map(cell)
        .join(separator),
    )
    .join('\n');
const CSV = lines((text, level) => `${cell(text)},${level}`);
const LIST = TEXTS.join('\n');

const WITHOUT_DIFFICULTY = {
  'plain lines': LIST,
  'padded lines with gaps': lines((text) => `  ${text}\u00a0\n`),
  'bullets under a title': `Picnic\n${lines((text, _, n) => `${['•', '-', '*', '- [x]', '☐'][n % 5]} ${text}`)}`,
  numbers: lines((text, _, n) => `${n}${n % 2 ? '.' : ')'} ${text}`),
  'bullets from Word': lines((text) => `•\t${text}`),
  'a title with a colon': `Picnic:\n${LIST}`,
  'a chat’s bold, numbered answer': `Sure! Here you are\n**Picnic**\n${lines((text, _, n) => `${n}. **${text}**`)}`,
  'indented lines': lines((text, _, n) => `${n % 3 ? '\t' : ''}${text}`),
  'a Markdown heading and rule': `# Picnic\n---\n${LIST}`,
  'one column with a header': `Event\n${lines(cell)}`,
  'row numbers under “Square”': `Square,Text\n${lines((text, _, n) => `${n},${cell(text)}`)}`,
  'a form’s answers': `Time,Email,Name,Your idea\n${lines((text, _, n) => `1/2/2027 10:${n},guest.number.${n}@example.com,Sam ${n},${cell(text)}`)}`,
  'JSON under another key': JSON.stringify({ fields: TEXTS.map((content, id) => ({ id, content })) }),
  'one column beside an empty one': lines((text) => `${cell(text)};`),
  'a column of row numbers': lines((text, _, n) => `${n},${cell(text)}`),
  'a column of notes, with a header': `Notes,Square\n${lines((text, _, n) => `note ${n},${cell(text)}`)}`,
  'a grid': grid('\t'),
  'a grid under a title and BINGO': `Picnic,,,,\nB,I,N,G,O\n${grid(',')}`,
  'one long line': TEXTS.map(cell).join(','),
  'JSON texts': JSON.stringify(TEXTS),
  'Bingosync goals': JSON.stringify(
    TEXTS.map((name) => ({ name, types: ['food'] })),
    null,
    1,
  ),
  'JSON in a chat message': `Here you go\n\`\`\`json\n${JSON.stringify(TEXTS)}\n\`\`\`\nHave fun`,
  'JSON under a comment': `// picnic\n${JSON.stringify(TEXTS)}`,
};

const WITH_DIFFICULTY = {
  CSV: `challenge,difficulty\n${CSV}`,
  'CSV in a code fence': `\`\`\`csv\nchallenge,difficulty\n${CSV}\n\`\`\``,
  'CSV with no header': CSV,
  'CSV with a header in another language': `Défi,Difficulté\n${CSV}`,
  'CSV with a separator hint': `sep=,\nchallenge,difficulty\n${CSV}`,
  'CSV typed without quotation marks': lines((text, level) => `${text}, ${level}`),
  'CSV padded before its quotation marks': `Level, Text\n${lines((text, level) => `${level}, ${cell(text)}`)}`,
  'semicolons, a title and empty rows': `Picnic;\n;\nDIFFICULTY;Challenge\n${lines((text, level) => `${level.toUpperCase()};${cell(text)}\n;`)}`,
  'pasted cells': lines((text, level) => `${cell(text)}\t${level}`),
  'pasted cells with a category': lines((text, level) => `${text}\t${level}.\tfood`),
  'a Markdown table': `| # | Challenge | Difficulty |\n|---|---|---|\n${lines((text, level, n) => `| ${n} | ${text} | ${level} |`)}`,
  'brackets after': lines((text, level) => `${text} (${level})`),
  'a dash after': lines((text, level, n) => `${n}. ${text} - ${level}`),
  'a label before': lines((text, level) => `${level}: ${text}`),
  sections: lines((text, level) => `${level}:\n${text}`),
  JSON: JSON.stringify({ name: 'Picnic', tags: ['food'], challenges: RATED }),
};

describe.each(['\n', '\r\n', '\r'])('with %j line ends', (end) => {
  test.each([
    ...Object.entries(WITHOUT_DIFFICULTY).map(([name, text]) => ({ name, text, challenges: PLAIN })),
    ...Object.entries(WITH_DIFFICULTY).map(([name, text]) => ({ name, text, challenges: RATED })),
  ])('reads $name', ({ text, challenges }) => {
    const saved = `${text}\n`.replaceAll('\n', end);
    expect(challengesIn(saved)).toEqual(challenges);
    expect(readList(`\ufeff${saved}`)).toEqual(readList(saved));
  });
});

test.each([
  ['a\r\nb\r\n', ['a', 'b']],
  ['• “Cheers!”\n1. It’s warm', ['“Cheers!”', 'It’s warm']],
  ['"Rain on\nthe rug"\n"A ""quick"" nap"\nWasps', ['Rain on the rug', 'A "quick" nap', 'Wasps']],
  ['"Rain on\nthe rug"\teasy\n"A ""quick"" nap"\thard', ['Rain on the rug', 'A "quick" nap']],
  ['"Sorry" is said\teasy\nWasps\thard', ['"Sorry" is said', 'Wasps']],
  ['"Is it raining?"\nWasps', ['"Is it raining?"', 'Wasps']],
  ['Name, rank and number\nSalt, pepper\nWasps', ['Name, rank and number', 'Salt, pepper', 'Wasps']],
  ['Name, rank and number\nSalt, pepper\nTea, milk', ['Name, rank and number', 'Salt, pepper', 'Tea, milk']],
  ['Goal\nHeader\n\nEasy\nName\nEvent', ['Goal', 'Header', 'Easy', 'Name', 'Event']],
  ['Goal,easy\nEvent,hard', ['Goal', 'Event']],
  ['What the f**k, sh**!\n*sighs*', ['What the f**k, sh**!', '*sighs*']],
  ['[ ] Ants\n[x] Wasps', ['Ants', 'Wasps']],
  ['Someone tries too hard\n李明 🐺', ['Someone tries too hard', '李明 🐺']],
])('%j gives %j', (text, expected) => {
  expect(textsIn(text)).toEqual(expected);
});

test('reads a column for each difficulty', () => {
  expect(challengesIn('Easy\tHard\nAnts\tHail\nWasps\t')).toEqual([
    { text: 'Ants', difficulty: 'easy' },
    { text: 'Hail', difficulty: 'hard' },
    { text: 'Wasps', difficulty: 'easy' },
  ]);
});

test('a table says how it was read, and can be read another way', () => {
  const answers = 'Name,Suggestion\nAna,Ants\nBen,Wasps';
  expect(readList(answers).table).toEqual({
    column: 1,
    hasHeader: true,
    columns: [
      { index: 0, heading: 'Name', example: 'Ana' },
      { index: 1, heading: 'Suggestion', example: 'Ants' },
    ],
  });
  expect(textsIn(answers, { column: 0 })).toEqual(['Ana', 'Ben']);
  expect(textsIn(answers, { hasHeader: false })).toEqual(['Suggestion', 'Ants', 'Wasps']);
  expect(textsIn(answers, { column: 'all' })).toEqual(['Ana', 'Ants', 'Ben', 'Wasps']);
  expect(textsIn(answers, { column: 'lines' })).toEqual(['Ana,Ants', 'Ben,Wasps']);
  expect(textsIn('Event\nAnts', { hasHeader: false })).toEqual(['Event', 'Ants']);
});

const LONG = 'x'.repeat(121);

test.each([
  [
    `Picnic:\nAnts\n---\nANTS\nAnts\n${LONG}`,
    [
      ['Picnic:', 'heading'],
      ['---', 'no-words'],
      ['ANTS', 'repeat'],
      ['Ants', 'repeat'],
      [`${LONG.slice(2)}…`, 'too-long'],
    ],
  ],
  [
    'Picnic,\nTask,Who\nAnts,Ana\n,Ben\nTea,milk,Cy',
    [
      ['Picnic', 'heading'],
      ['Task, Who', 'header'],
      ['Ben', 'other-column'],
      ['Tea, milk, Cy', 'extra-cells'],
    ],
  ],
  [
    'Here\n{"title":"Picnic","items":["Ants"]}',
    [
      ['Here', 'heading'],
      ['Picnic', 'heading'],
      ['text', 'header'],
    ],
  ],
])('what is left out of %j is shown, and a tap keeps each line', (text, expected) => {
  expect(leftOutOf(text)).toEqual(expected);
  for (const { key } of preview(text).filter(({ leftOut }) => leftOut)) {
    const texts = textsIn(text, {}, { [key]: true });
    expect(new Set(texts).size).toBe(2);
    expect(texts.filter(({ length }) => length > 120)).toEqual([]);
  }
});

test('a tap stays with its line while others are typed', () => {
  const taps = { [preview('Ants\nWasps')[1].key]: false };
  expect(textsIn('Hail\nRain\nAnts\nWasps', {}, taps)).toEqual(['Hail', 'Rain', 'Ants']);
});

test('a difficulty that is not understood is shown', () => {
  expect(preview('Task,Level\nAnts,easy\nHail,hard\nWasps,tricky').at(-1)).toMatchObject({
    text: 'Wasps',
    unknownLevel: 'tricky',
  });
});

test.each(['Free', 'FREE SPACE', '• Free space (easy)'])('%j is the free centre', (line) => {
  expect(contentOf(preview(`Free kick\n${line}\nAnts`))).toEqual({
    challenges: [{ text: 'Free kick' }, { text: 'Ants' }],
    hasFreeCentre: true,
  });
});

test.each([
  ['[{"name": "Ants"},', 'broken-json'],
  [`%PDF-1.7\n${LIST}`, 'not-text'],
  [`{\\rtf1\n${LIST}`, 'not-text'],
  ['\x01\x02\0', 'not-text'],
  ['A caf\ufffd', 'old-encoding'],
  [filler(SOURCE_LIMITS.lines + 1).join('\n'), 'too-large'],
  ['a'.repeat(SOURCE_LIMITS.bytes + 1), 'too-large'],
])('refusal %# names the cause', (text, unreadable) => {
  expect(readList(text)).toEqual({ lines: [], unreadable });
});

// Work that grew with the square of the size would take minutes here.
test.each([
  '"',
  '"a" b,',
  '"a\n',
  '"a"\n',
  ' ',
  '\n',
  ',',
  'a,',
  'a (',
  "'",
  '-',
  '[',
  '[\n',
  '**a',
  'a:\n',
  'a\teasy\n',
  '\u0301\u0316',
  ', ',
  '\t',
])('gets through the largest file of %j', { timeout: 20_000 }, (piece) => {
  expect(challengesIn(piece.repeat(SOURCE_LIMITS.bytes / piece.length)).length).toBeLessThan(2);
});
