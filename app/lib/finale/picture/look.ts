export const WIDTH = 1080;
export const MARGIN = 56;
export const GAP = 16;

export const CREAM = '#fffcf5';
export const INK = '#2a1f17';
export const GOLD = '#f5c451';
export const SOFT = '#ffffffd0';
