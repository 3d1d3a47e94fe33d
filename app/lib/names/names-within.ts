import { shortNames } from './short-names.ts';

const EM_PX = 100;
const WIDEST_ASCII_EM = 1.2;

let ruler: CanvasRenderingContext2D | null | undefined;

function newRuler(): CanvasRenderingContext2D | null {
  const context = document.createElement('canvas').getContext('2d');
  // @wc-ignore
  if (context) context.font = `700 ${EM_PX}px ${getComputedStyle(document.body).fontFamily}`;
  return context;
}

function widthInEm(text: string): number {
  ruler ??= newRuler();
  if (!ruler) return text.length;
  // A canvas has no tabular figures.
  return ruler.measureText(text.replace(/\d/g, '0')).width / EM_PX;
}

/** Names that fit a width in bold type, with no two alike. With a `sentence`, it is that which must fit. */
export function namesWithin(
  names: string[],
  ems: number,
  sentence = (name: string): string => name,
): string[] {
  // Measuring loads a font, which most names have no need of.
  const fits = (text: string): boolean =>
    (/^[ -~]*$/.test(text) && text.length * WIDEST_ASCII_EM <= ems) || widthInEm(text) <= ems;
  return shortNames(names, (name) => fits(sentence(name)));
}
