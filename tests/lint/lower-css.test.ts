import postcss from 'postcss';
import { expect, test } from 'vitest';
import { inclusiveRanges, lowerCss } from '../../bin/bundle/lower-css.js';

const squeezed = (css) => css.replace(/[\s;]/g, '');

test.each([
  ['a{height:min(90dvh,2.5cqw)}', 'a{height:min(calc(90*var(--dvh)),calc(2.5*var(--cqw)))}'],
  ['a{container:play/size}', 'a{contain:size layout;--container:size}'],
  ['@container play (width<17rem){a{top:0}}', '@media (max-width:17rem){a{top:0}}'],
  ['a{scale:2;translate:calc(1px + 2%) -50%}', 'a{transform:translate(calc(1px + 2%),-50%) scale(2)}'],
  ['a{translate:none}', 'a{transform:none}'],
  ['a{justify-content:end}', 'a{justify-content:flex-end}'],
  [':where(a,b){top:0}', '@supports not selector(:where(a)){a,b{top:0}}:where(a,b){top:0}'],
])('%s is lowered to %s', (css, lowered) => {
  expect(squeezed(lowerCss(css))).toBe(squeezed(lowered));
});

test('a strict range in a media query becomes an inclusive one', () => {
  const { css } = postcss(inclusiveRanges).process('@media (height < 30rem), (width > 600px) {}');
  expect(css).toBe('@media (height <= 29.99rem), (width >= 600.01px) {}');
});
