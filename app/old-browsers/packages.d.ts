declare module 'core-js/stable/*';

declare module 'css-has-pseudo/browser' {
  export default function follow(document: Document, options: { forcePolyfill: boolean }): void;
}
