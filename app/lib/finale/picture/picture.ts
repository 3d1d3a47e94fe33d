import { number } from '#app/lib/text/formats.ts';
import { andOthers, stepsOf, type Finale, type Finisher, type Highlight } from '../finale.ts';
import { CREAM, GAP, GOLD, INK, MARGIN, SOFT, WIDTH } from './look.ts';
import { Pen, type Box } from './pen.ts';
import { drawPodium, podiumHeight } from './podium.ts';

const HEADER = 230;
const FOOTER = 110;
const ROW = 64;
const TILE = 200;
/** Below the podium. With three on it, that is a full table. */
const MOST_ROWS = 8;
const RAYS = 20;
// @wc-ignore
const RAY = 'M0 0L-160-2000H160z';
// @wc-ignore
const SCRAP = 'M-11-6h22v12h-22z';
const CONFETTI = [GOLD, CREAM, '#f28a68', '#8fb8ff', '#7fd6a6'];

const gridHeight = (count: number, height: number): number =>
  count > 0 ? Math.ceil(count / 2) * (height + GAP) + GAP : 0;

/** Two to a row. An odd one out has its row to itself. */
function cell(index: number, count: number, top: number, height: number): Box {
  const full = WIDTH - 2 * MARGIN;
  const width = index === count - 1 && index % 2 === 0 ? full : (full - GAP) / 2;
  return {
    x: MARGIN + (index % 2) * (width + GAP),
    y: top + Math.floor(index / 2) * (height + GAP),
    width,
    height,
  };
}

function drawBackground(pen: Pen, colour: string, height: number, floor: number): void {
  const all = { x: 0, y: 0, width: WIDTH, height };
  pen.panel(all, 0, colour);
  for (let ray = 0; ray < RAYS; ray++)
    pen.shape(RAY, '#ffffff0d', WIDTH / 2, floor - 380, (ray * 2 * Math.PI) / RAYS);
  pen.panel(all, 0, pen.fade(all, '#000000a0'));
  // Only down the sides, clear of the words. Irrational steps scatter it evenly, and the same way every time.
  for (let scrap = 0; scrap < 44; scrap++) {
    const [across, down] = [(scrap * 0.7549) % 1, (scrap * 0.5698) % 1];
    const inset = 12 + across * (26 + 150 * (1 - down) ** 2);
    const x = scrap % 2 ? inset : WIDTH - inset;
    pen.shape(
      SCRAP,
      CONFETTI[scrap % CONFETTI.length] ?? GOLD,
      x,
      16 + down * 480,
      scrap * 2.4,
      0.7 + across / 2,
    );
  }
}

function drawRow(pen: Pen, { place, name, score }: Finisher, box: Box): void {
  const { x, width } = box;
  pen.panel(box, 18, '#ffffff1c');
  pen.text(number(place), { ...box, x: x + 8, width: 52 }, { size: 28, colour: GOLD });
  pen.text(name, { ...box, x: x + 64, width: width - 244 }, { size: 32, colour: CREAM, align: 'left' });
  pen.text(score, { ...box, x: x + width - 170, width: 150 }, { size: 30, colour: SOFT, align: 'right' });
}

function drawTile(pen: Pen, { title, figure, detail }: Highlight, box: Box): void {
  const line = (down: number, height: number): Box => ({
    x: box.x + 20,
    y: box.y + down,
    width: box.width - 40,
    height,
  });
  pen.panel(box, 26, CREAM);
  pen.text(title.toLocaleUpperCase(), line(18, 36), { size: 25, colour: '#b3341f' });
  pen.text(figure, line(54, 66), { size: 54, colour: INK });
  pen.text(detail, line(120, 66), { size: 30, colour: '#66564a', weight: 600 });
}

/** The night as a PNG for the group chat. It is as tall as it needs to be, and never shows the room's code. */
export async function pictureOf(finale: Finale): Promise<File> {
  const { title, subtitle, colour, finishers, highlights, isCut } = finale;
  const steps = stepsOf(finale);
  const rest = finishers.filter((finisher) => !steps.some(({ named }) => named.includes(finisher)));
  const rows = rest.slice(0, MOST_ROWS);
  const others = andOthers(rest.length - rows.length, isCut && rest.length > 0);
  const rowsHeight = gridHeight(rows.length, ROW) + (others ? ROW : 0);
  const below = 2 * GAP + rowsHeight + gridHeight(highlights.length, TILE) + FOOTER;
  const height = Math.max(WIDTH, HEADER + podiumHeight(steps) + below);
  const floor = height - below;

  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const pen = new Pen(canvas.getContext('2d') as CanvasRenderingContext2D);
  const band = (y: number, tall: number): Box => ({ x: 170, y, width: WIDTH - 340, height: tall });
  drawBackground(pen, colour, height, floor);
  pen.text(title, band(48, 110), { size: 88, colour: CREAM });
  pen.text(subtitle, band(154, 64), { size: 34, colour: SOFT, weight: 600 });
  drawPodium(pen, steps, floor);
  const top = floor + 2 * GAP;
  for (const [index, row] of rows.entries()) drawRow(pen, row, cell(index, rows.length, top, ROW));
  pen.text(others, band(top + rowsHeight - ROW - GAP, ROW), { size: 30, colour: SOFT });
  for (const [index, tile] of highlights.entries())
    drawTile(pen, tile, cell(index, highlights.length, top + rowsHeight, TILE));
  pen.text('Played with Tableside', band(height - FOOTER, FOOTER - 2 * GAP), { size: 30, colour: GOLD });

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The picture could not be drawn');
  return new File([blob], 'tableside.png', { type: 'image/png' });
}
