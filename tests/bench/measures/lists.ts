import { listText } from '../../browser/cards-steps.ts';
import { button } from '../../browser/steps.ts';
import { workbook } from '../../support/workbook.ts';
import { launchBrowser } from '../harness/browser.ts';
import { openScreen } from '../harness/screen.ts';
import { startEntry } from '../harness/servers.ts';
import { atEachSize, inTurn, median, range, timed } from '../harness/stats.ts';

const SAMPLES = 3;

const challenges = (count: number) =>
  range(count).map((row) => `Somebody at table ${row} tells a long story`);

/** From the file being chosen, so it includes fetching the reader. */
async function workbookMs(server, browser, rows: number) {
  const answers = challenges(rows).map((text, row) => [`Guest ${row % 9}`, text, row]);
  const buffer = workbook({ Answers: [['Name', 'Suggestion', 'Number'], ...answers] });
  await using screen = await openScreen(browser, server, '/lists');
  const input = screen.page.getByLabel('Open a file');
  await input.waitFor({ state: 'attached' });
  return await screen.shows(`${rows} challenges`, () =>
    input.setInputFiles({ name: 'list.xlsx', mimeType: '', buffer }),
  );
}

async function printing(server, browser, cards: number) {
  const address = `/cards#print&set=20461&size=5&win=line&list=${listText(challenges(100))}`;
  await using screen = await openScreen(browser, server, address);
  const { page } = screen;
  await page.getByLabel('Cards', { exact: true }).fill(`${cards}`);
  await page.evaluate(() => (window.print = () => undefined));
  const printMs = await screen.shows(`Card ${cards} `, () => button(page, 'Print').click());
  return { printMs, pdfMs: await timed(() => page.pdf({ format: 'A4' })) };
}

export async function measure() {
  await using server = await startEntry('tableside');
  await using browser = await launchBrowser();
  return {
    ...(await atEachSize([25, 500], async (rows) => ({
      workbookMs: median(await inTurn(SAMPLES, () => workbookMs(server, browser, rows))),
    }))),
    ...(await atEachSize([10, 300], (cards) => printing(server, browser, cards))),
  };
}
