import { characters } from '#shared/protocol/names.ts';

/** The golden angle keeps neighbours far apart on the colour wheel. */
export function avatarColour(id: string): string {
  // @wc-ignore
  return `hsl(${(Number(id.slice(1)) * 137.5 + 250) % 360} 55% 80%)`;
}

export function initialOf(name: string): string {
  return characters(name)[0]?.toUpperCase() ?? '';
}
