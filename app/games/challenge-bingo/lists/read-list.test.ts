import { describe, expect, test } from 'vitest';
import { DIFFICULTIES, type Challenge } from '#shared/games/challenge-bingo/challenges.ts';
import { LARGEST_FILE_BYTES, readList, readListFile } from './read-list.ts';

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
const utf8 = (text: string) => new TextEncoder().encode(text);
const CSV = lines((text, level) => `${cell(text)},${level}`);
const LIST = TEXTS.join('\n');

const WITHOUT_DIFFICULTY = {
  'plain lines': LIST,
  'padded lines with gaps': lines((text) => `  ${text}\u00a0\n`),
  'bullets under a title': `Picnic\n${lines((text, _, n) => `${['•', '-', '*', '- [x]', '☐'][n % 5]} ${text}`)}`,
  numbers: lines((text, _, n) => `${n}${n % 2 ? '.' : ')'} ${text}`),
  'bullets from Word': lines((text) => `•\t${text}`),
  'a title with a colon': `Picnic:\n${LIST}`,
  'a title above a gap': `Picnic\n\n${LIST}`,
  'a Markdown heading and rule': `# Picnic\n---\n${LIST}`,
  'one column with a header': `Picnic\nCHALLENGES\n${lines(cell)}`,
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
    expect(readList(saved).problem).toBeNull();
    expect(readList(saved).challenges).toEqual(challenges);
    expect(readListFile(utf8(`\ufeff${saved}`))).toEqual(readList(saved));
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
  ['[ ] Ants\n[x] Wasps', ['Ants', 'Wasps']],
  ['Someone tries too hard\n李明 🐺', ['Someone tries too hard', '李明 🐺']],
])('%j gives %j', (text, expected) => {
  expect(readList(text).challenges.map((challenge) => challenge.text)).toEqual(expected);
});

test('reads a column for each difficulty', () => {
  expect(readList('Easy\tHard\nAnts\tHail\nWasps\t').challenges).toEqual([
    { text: 'Ants', difficulty: 'easy' },
    { text: 'Hail', difficulty: 'hard' },
    { text: 'Wasps', difficulty: 'easy' },
  ]);
});

test('reads the CSV that Excel saves on Windows', () => {
  const bytes = Buffer.from(`Challenge,Difficulty\n${CSV}\nIt\x92s \x805,easy`, 'latin1');
  expect(readListFile(bytes).challenges).toEqual([...RATED, { text: 'It’s €5', difficulty: 'easy' }]);
});

test.each([
  [24, 'This list has 24 challenges and needs 25. Add 1 more, one on each line.'],
  [25, null],
  [26, null],
  [200, null],
  [500, null],
  [501, 'This list has 501 challenges and the most is 500. Take out 1.'],
])('counts %i lines among blanks and repeats', (count, problem) => {
  const reading = readList([...filler(count), 'PICNIC MISHAP 0', 'Picnic  mishap 1 '].join('\n\n'));
  expect(reading.challenges).toHaveLength(count);
  expect(reading).toMatchObject({ dropped: ['2 repeats were dropped.'], problem });
});

test('says what it dropped', () => {
  const rows = ['Picnic,,', 'Task,Level,Who', `${'x'.repeat(121)},easy,`, `${'y'.repeat(120)},tricky,Sam`];
  expect(readList(rows.join('\n'))).toMatchObject({
    challenges: [{ text: 'y'.repeat(120) }],
    dropped: [
      'The title “Picnic” was dropped.',
      'The header “Task, Level, Who” was dropped.',
      'The column “Who” was dropped.',
      'The difficulty “tricky” was dropped: use easy, medium or hard.',
      `“${'x'.repeat(40)}…” was dropped: it is over 120 characters.`,
    ],
  });
});

test('keeps the notes short', () => {
  const { dropped } = readList(
    filler(30)
      .map((text) => text.repeat(9))
      .join('\n'),
  );
  expect(dropped.slice(8)).toEqual(['And 22 more like these.']);
});

test.each([
  ['nothing', utf8(''), 'No challenges were found'],
  ['two columns of words', utf8(lines((text, _, n) => `${text}\tnote ${n}`)), 'Which column'],
  ['an unclosed quotation mark', utf8(`challenge,difficulty\n"Ants,easy\n${CSV}`), '"Ants” is never closed'],
  ['a row with a cell too many', utf8('Task,Level,Who\nSalt,pepper,easy,Sam'), 'more columns'],
  ['JSON cut short', utf8('[{"name": "Ants"},'), 'cut short'],
  ['other JSON', utf8('{"width": 5}'), 'holds no challenges'],
  ['a workbook', Buffer.from('PK\x03\x04\x14\x00\xff', 'latin1'), '.xlsx'],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\x00', 'latin1'), 'picture'],
  ['a PDF', utf8(`%PDF-1.7\n${LIST}`), 'PDF'],
  ['rich text', utf8(`{\\rtf1\n${LIST}`), 'formatted text'],
  ['other bytes', Uint8Array.of(1, 2, 0, 3), 'not plain text'],
  ['UTF-16', Buffer.from(`\ufeff${LIST}`, 'utf16le'), 'UTF-16'],
  ['Windows Cyrillic', Buffer.from('\xcf\xe8\xea\xed\xe8\xea', 'latin1'), 'UTF-8'],
  ['an old Mac file', Buffer.from('A caf\x8e', 'latin1'), 'UTF-8'],
  ['accents garbled earlier', utf8('A cafÃ©'), 'UTF-8'],
  ['a file that is too large', new Uint8Array(LARGEST_FILE_BYTES + 1), 'over 1 MB'],
])('refuses %s and names the cause', (_, bytes, cause) => {
  expect(readListFile(bytes)).toMatchObject({ challenges: [], problem: expect.stringContaining(cause) });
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
  '**a',
  'a:\n',
  'a\teasy\n',
])('gets through the largest file of %j', { timeout: 20_000 }, (piece) => {
  expect(readList(piece.repeat(LARGEST_FILE_BYTES / piece.length)).problem).not.toBeNull();
});
