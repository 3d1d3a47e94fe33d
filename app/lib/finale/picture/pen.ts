import { isolate } from '#shared/text/formats.ts';
import { wrap } from './wrap.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Type {
  size: number;
  colour: string;
  weight?: number;
  align?: 'left' | 'center' | 'right';
}

const LINE_HEIGHT = 1.15;
/** A word is broken sooner than be drawn smaller than this share of its size. */
const SMALLEST_WHOLE = 0.6;

/** The few shapes that the picture is made of. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly #family = getComputedStyle(document.body).fontFamily;

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  /** Draws all of the text inside the box, on as many lines and as small as that takes. */
  text(text: string, box: Box, { size: largest, colour, weight = 800, align = 'center' }: Type): void {
    const { context } = this;
    const fits = (line: string): boolean => context.measureText(line).width <= box.width;
    const linesAt = (size: number): string[] => {
      // @wc-ignore
      context.font = `${weight} ${size}px ${this.#family}`;
      return wrap(text, fits, size < largest * SMALLEST_WHOLE);
    };
    let size = largest;
    let lines = linesAt(size);
    while (!lines.every(fits) || lines.length * size * LINE_HEIGHT > box.height)
      lines = linesAt((size *= 0.94));

    Object.assign(context, { fillStyle: colour, textAlign: align, textBaseline: 'middle' });
    const x = box.x + box.width * { left: 0, center: 0.5, right: 1 }[align];
    for (const [index, line] of lines.entries()) {
      context.fillText(
        isolate(line),
        x,
        box.y + box.height / 2 + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT,
      );
    }
  }

  panel({ x, y, width, height }: Box, radius: number, fill: string | CanvasGradient): void {
    const { context } = this;
    const [right, bottom] = [x + width, y + height];
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(right, y, right, bottom, radius);
    context.arcTo(right, bottom, x, bottom, radius);
    context.arcTo(x, bottom, x, y, radius);
    context.arcTo(x, y, right, y, radius);
    context.fillStyle = fill;
    context.fill();
  }

  disc(x: number, y: number, radius: number, fill: string): void {
    this.panel({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius, fill);
  }

  /** Fills an SVG path, moved to a point, then turned and scaled about it. */
  shape(path: string, fill: string, x: number, y: number, turn = 0, scale = 1): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(turn);
    context.scale(scale, scale);
    context.fillStyle = fill;
    context.fill(new Path2D(path));
    context.restore();
  }

  /** From clear at the top to this colour at the bottom. */
  fade({ y, height }: Box, colour: string): CanvasGradient {
    const gradient = this.context.createLinearGradient(0, y, 0, y + height);
    gradient.addColorStop(0, '#0000');
    gradient.addColorStop(1, colour);
    return gradient;
  }
}
