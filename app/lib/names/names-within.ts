import { shortNames } from './short-names.ts';

const EM_PX = 100;

let ruler: CanvasRenderingContext2D | null | undefined;

function widthInEm(text: string): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return text.length;
  // @wc-ignore
  ruler.font = `700 ${EM_PX}px ${getComputedStyle(document.body).fontFamily}`;
  // A canvas has no tabular figures.
  return ruler.measureText(text.replace(/\d/g, '0')).width / EM_PX;
}

/** Names that fit a width in bold type, with no two alike. */
export function namesWithin(names: string[], ems: number): string[] {
  return shortNames(names, (text) => widthInEm(text) <= ems);
}
