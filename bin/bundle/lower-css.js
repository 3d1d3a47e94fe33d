import isPseudoClass from '@csstools/postcss-is-pseudo-class';
import hasPseudo from 'css-has-pseudo';
import postcss from 'postcss';

const TRANSFORMS = ['translate', 'rotate', 'scale'];
const MEASURED_UNIT = /(-?[\d.]+)(dvh|cqw|cqh|cqmin)\b/g;

/** @typedef {import('postcss').Root} Root */

/**
 * Units and containers become variables, which app/old-browsers/measure.ts keeps up to date.
 * @param {Root} root
 */
function lowerContainers(root) {
  root.walkDecls((declaration) => {
    declaration.value = declaration.value.replace(MEASURED_UNIT, 'calc($1 * var(--$2))');
  });
  root.walkDecls(/^container(-type)?$/, (declaration) => {
    const type = declaration.value.split('/').at(-1)?.trim() ?? '';
    const contain = { size: 'size layout', 'inline-size': 'layout' }[type] ?? 'none';
    declaration.replaceWith({ prop: 'contain', value: contain }, { prop: '--container', value: type });
  });
  // The app's queries ask whether text is very large for the screen, which a media query can answer too.
  root.walkAtRules('container', (query) => {
    const params = query.params
      .slice(query.params.indexOf('('))
      .replace(/(width|height)\s*<=?/g, 'max-$1:')
      .replace(/(width|height)\s*>=?/g, 'min-$1:');
    query.assign({ name: 'media', params });
  });
}

/** @param {Root} root */
function lowerTransforms(root) {
  root.walkRules((rule) => {
    /** @type {Record<string, string>} */
    const parts = {};
    rule.walkDecls(/^(translate|rotate|scale)$/, (declaration) => {
      const { prop, value } = declaration;
      parts[prop] = value === 'none' ? '' : `${prop}(${postcss.list.space(value).join()})`;
      declaration.remove();
    });
    if (Object.keys(parts).length === 0) return;
    const transform = TRANSFORMS.flatMap((name) => parts[name] || []).join(' ');
    rule.append({ prop: 'transform', value: transform || 'none' });
  });
}

/** @param {Root} root */
function lowerAlignment(root) {
  root.walkDecls(/^(align-|justify-content)/, (declaration) => {
    declaration.value = declaration.value.replace(/^(start|end)$/, 'flex-$1');
  });
}

/**
 * Spelling `:where` out adds to a selector's weight, so only a browser that lacks it gets that copy.
 * @param {Root} root
 */
function lowerWhere(root) {
  root.walkRules(/:where\(/, (rule) => {
    // Svelte's own scope is unwrapped here, since it can be inside `:has`, where `:is` would be left alone.
    const selector = rule.selector.replace(/:where\((\.[\w-]+)\)/g, '$1').replaceAll(':where(', ':is(');
    const copy = rule.clone({ selector });
    rule.before(postcss.atRule({ name: 'supports', params: 'not selector(:where(a))' }).append(copy));
  });
}

/**
 * Chrome 87 has no `aspect-ratio`. Padding, which is measured against the width, holds the box open.
 * @param {Root} root
 */
function lowerAspectRatio(root) {
  root.walkDecls('aspect-ratio', ({ parent, value }) => {
    const rule = /** @type {import('postcss').Rule} */ (parent);
    const box = `:is(${rule.selector})`;
    rule.after(`@supports not (aspect-ratio: 1) {
      ${box} { display: grid; grid-template-columns: 100% }
      ${box} > * { grid-area: 1 / 1 }
      ${box}::before { content: ''; grid-area: 1 / 1; padding-top: calc(100% / (${value})) }
    }`);
  });
}

/**
 * Rewrites the built styles, which are already free of nesting, without what the oldest browsers lack.
 * @param {string} css
 */
export function lowerCss(css) {
  const root = postcss.parse(css);
  for (const lower of [lowerContainers, lowerTransforms, lowerAlignment, lowerAspectRatio, lowerWhere])
    lower(root);
  const withoutHas = postcss(hasPseudo({ preserve: false })).process(root, { from: undefined }).css;
  return postcss(isPseudoClass()).process(withoutHas, { from: undefined }).css;
}

/**
 * For every browser. Vite would turn `(height < 30rem)` into a `not` that Safari reads only from 16.4.
 * @type {import('postcss').Plugin}
 */
export const inclusiveRanges = {
  postcssPlugin: 'inclusive-ranges',
  Once(root) {
    root.walkAtRules('media', (query) => {
      query.params = query.params.replace(
        /([<>])\s*([\d.]+)/g,
        (_, sign, size) => `${sign}= ${(Number(size) + (sign === '<' ? -0.01 : 0.01)).toFixed(2)}`,
      );
    });
  },
};
