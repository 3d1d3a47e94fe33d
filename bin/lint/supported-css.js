import { createRequire } from 'node:module';
import postcss from 'postcss';
import { OLDEST } from '../bundle/oldest-browsers.js';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/** @type {import('@mdn/browser-compat-data').CompatData} */
const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Rewritten by Vite or by bin/bundle/lower-css.js, or supplied by app/old-browsers. */
const LOWERED = [
  ...[':has', ':is', ':where', '::backdrop', '@container', 'container', 'container-type'],
  ...['dvh', 'cqw', 'cqh', 'cqmin', 'translate', 'rotate', 'scale', 'aspect-ratio'],
  ...['appearance', 'user-select', 'text-size-adjust', 'line-clamp', 'mask', 'mask-image', 'backdrop-filter'],
  ...['align-content', 'align-items', 'align-self', 'justify-content'],
];
/** A browser that ignores one of these only looks plainer. */
const DISPENSABLE = [
  ...[':focus-visible', 'accent-color', 'text-wrap', 'overscroll-behavior', 'overscroll-behavior-y'],
  ...['overflow-wrap: anywhere', 'font-variant-numeric', 'outline', 'scrollbar-width', 'hyphens'],
  ...['hyphenate-limit-chars', '-webkit-hyphenate-limit-before', '-webkit-hyphenate-limit-after'],
  ...['cursor', 'resize', 'contain', '-webkit-tap-highlight-color', '-webkit-touch-callout'],
];
const NEWER_UNIT = /\d((?:[dsl]v|cq)(?:min|max|[whib])|r?lh)\b/g;

/** @type {Map<string, Feature>} Functions are filed under the type that they give. */
const functions = new Map(
  [css.types, css.types?.color, css.types?.image, css.types?.gradient].flatMap((group) =>
    Object.entries(/** @type {Record<string, Feature>} */ (group ?? {})),
  ),
);

/** @param {Feature | undefined} feature */
function isTooNew(feature) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST).some(([browser, oldest]) =>
    [support[browser === 'ios' ? 'safari_ios' : /** @type {'chrome'} */ (browser)] ?? []]
      .flat()
      .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
      .every(({ version_added }) => !(parseFloat(String(version_added).replace('≤', '')) <= oldest)),
  );
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name = '']) => name);

/** @param {import('postcss').ChildNode} node */
function newFeaturesIn(node) {
  if (node.type === 'atrule') return isTooNew(css['at-rules']?.[node.name]) ? [`@${node.name}`] : [];
  if (node.type === 'rule')
    return found(node.selector, /(::?[a-z-]+)/g).filter((name) =>
      isTooNew(css.selectors?.[name.replace(/:+/, '')]),
    );
  if (node.type !== 'decl') return [];
  const { prop, value } = node;
  const property = css.properties?.[prop];
  if (isTooNew(property)) return [prop];
  return [
    ...found(value, NEWER_UNIT),
    ...found(value, /([a-z-]+)\(/g).filter((name) => isTooNew(functions.get(name))),
    ...(isTooNew(property?.[value]) ? [`${prop}: ${value}`] : []),
  ];
}

/** @param {string} name A property's allowance covers its keywords. */
const isAllowed = (name) =>
  [...LOWERED, ...DISPENSABLE].some((allowed) => `${name}: `.startsWith(`${allowed}: `));

/** @type {import('eslint').Rule.RuleModule} Checks a stylesheet, or a component's, against MDN's tables. */
export const supportedCss = {
  create: (context) => ({
    Program() {
      const { text } = context.sourceCode;
      const style = context.filename.endsWith('.css') ? /^()([^]*)/ : /^([^]*<style>)([^]*)<\/style>/;
      const [, before = '', styles = ''] = style.exec(text) ?? [];
      postcss.parse(styles).walk((node) => {
        const loc = context.sourceCode.getLocFromIndex(before.length + (node.source?.start?.offset ?? 0));
        for (const name of newFeaturesIn(node)) {
          if (isAllowed(name)) continue;
          context.report({ loc, message: `"${name}" is too new for the browsers in docs/browsers.md.` });
        }
      });
    },
  }),
};
