import { avatarColour, initialsOf } from '#app/lib/ui/avatar.ts';
import { MEDALS, type Step } from '../finale.ts';
import { CREAM, GAP, GOLD, INK, MARGIN, SOFT, WIDTH } from './look.ts';
import type { Pen } from './pen.ts';

// @wc-ignore
const CROWN = 'M-40 0L-50-52-22-30 0-64 22-30 50-52 40 0z';
const CROWN_HEIGHT = 70;
const NAME_HEIGHT = 76;
const LINE_HEIGHT = 40;

const blockHeight = ({ place }: Step): number => 310 - 55 * place;
const faceRadius = ({ place, named }: Step): number => (named.length > 1 ? 52 : place === 1 ? 84 : 66);

function namesHeight({ named, others, score }: Step): number {
  return named.length * (NAME_HEIGHT + (score === null ? LINE_HEIGHT : 0)) + (others ? LINE_HEIGHT : 0) + GAP;
}

export function podiumHeight(steps: Step[]): number {
  const heights = steps.map((step) => blockHeight(step) + namesHeight(step) + 2 * faceRadius(step));
  return Math.max(...heights) + CROWN_HEIGHT;
}

function drawFaces(
  pen: Pen,
  step: Step,
  initials: Map<string, string>,
  centre: number,
  bottom: number,
): void {
  const radius = faceRadius(step);
  const y = bottom - radius;
  for (const [index, { id, name }] of step.named.entries()) {
    const x = centre + (index - (step.named.length - 1) / 2) * radius * 1.8;
    if (step.place === 1) pen.shape(CROWN, GOLD, x, y - radius + 4, 0, radius / 84);
    pen.disc(x, y, radius, MEDALS[step.place - 1] ?? GOLD);
    pen.disc(x, y, radius - 7, avatarColour(id));
    const box = { x: x - radius, y: y - radius + 4, width: 2 * radius, height: 2 * radius };
    const letters = initials.get(name) ?? '';
    pen.text(letters, box, { size: letters.length > 1 ? radius * 0.7 : radius, colour: INK });
  }
}

function drawStep(
  pen: Pen,
  step: Step,
  initials: Map<string, string>,
  x: number,
  width: number,
  floor: number,
): void {
  const { place, named, others, score } = step;
  const block = { x, width, y: floor - blockHeight(step), height: blockHeight(step) };
  pen.panel(block, 22, MEDALS[place - 1] ?? GOLD);
  pen.panel(block, 22, pen.fade(block, '#5a300030'));

  let y = block.y - namesHeight(step);
  drawFaces(pen, step, initials, x + width / 2, y);
  y += GAP / 2;
  const write = (text: string, height: number, size: number, colour: string): void => {
    pen.text(text, { x: x + 8, width: width - 16, y, height }, { size, colour });
    y += height;
  };
  for (const finisher of named) {
    write(finisher.name, NAME_HEIGHT, place === 1 ? 56 : 46, CREAM);
    if (score === null) write(finisher.score, LINE_HEIGHT, 34, GOLD);
  }
  if (others) write(others, LINE_HEIGHT, 30, SOFT);

  const numeral = block.height - 74;
  y = block.y + (score === null ? 37 : 8);
  write(String(place), numeral, numeral * 0.84, INK);
  if (score !== null) write(score, 54, 46, INK);
}

/** The winner stands in the middle, with the next best on the left. */
export function drawPodium(pen: Pen, steps: Step[], floor: number): void {
  const width = Math.min(440, (WIDTH - 2 * MARGIN + GAP) / steps.length - GAP);
  const left = (WIDTH - steps.length * (width + GAP) + GAP) / 2;
  const initials = initialsOf(steps.flatMap(({ named }) => named.map(({ name }) => name)));
  const inOrder = [steps[1], steps[0], steps[2]].filter((step) => step !== undefined);
  for (const [index, step] of inOrder.entries())
    drawStep(pen, step, initials, left + index * (width + GAP), width, floor);
}
