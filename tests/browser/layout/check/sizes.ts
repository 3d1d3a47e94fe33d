import { STRETCHED } from '../../../../bin/text/stretch.js';

const size = (name, width, height, textPx = 16) => ({ name, width, height, textPx });

export const PHONE = [size('small', 320, 568), size('sideways', 568, 320), size('large-text', 390, 844, 32)];

export const TV = [
  size('720p', 1280, 720),
  size('1080p', 1920, 1080),
  size('tablet', 1024, 768),
  size('tablet-upright', 768, 1024),
];

/** English is seen at every size, German at the narrowest, and the stretched language at the first. */
export function sizesIn(language, sizes) {
  if (language === STRETCHED) return sizes.slice(0, 1);
  return language === 'en' ? sizes : [sizes[0], sizes.at(-1)];
}
