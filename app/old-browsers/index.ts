// What an older browser runs before the app. docs/browsers.md says which get it, and how to add to it.
import 'core-js/stable/array/at';
import 'core-js/stable/array/find-last';
import 'core-js/stable/array/find-last-index';
import 'core-js/stable/array/to-reversed';
import 'core-js/stable/array/to-sorted';
import 'core-js/stable/array/to-spliced';
import 'core-js/stable/array/with';
import 'core-js/stable/object/has-own';
import 'core-js/stable/string/at';
import 'core-js/stable/structured-clone';
import 'core-js/stable/typed-array/at';
import 'unicode-segmenter/intl-polyfill';
import followHasSelectors from 'css-has-pseudo/browser';
import dialogPolyfill from 'dialog-polyfill';
import { currencies } from './currencies.ts';
import { measureContainers, measureViewport } from './measure.ts';

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

Intl.supportedValuesOf ??= (key) => (key === 'currency' ? currencies() : []);

if (!window.HTMLDialogElement) {
  Object.assign(HTMLUnknownElement.prototype, {
    showModal(this: HTMLDialogElement) {
      // The polyfill passes over a dialog that seems to have the method already.
      Object.assign(this, { showModal: undefined });
      dialogPolyfill.registerDialog(this);
      this.showModal();
    },
  });
}

// old.css holds every style, so the sheets that come with each chunk could only undo it.
new MutationObserver(() => {
  for (const link of document.querySelectorAll('link[rel=stylesheet][href*="/immutable/"]:not([media])'))
    link.setAttribute('media', 'not all');
}).observe(document.head, { childList: true });

followHasSelectors(document, { forcePolyfill: true });
measureViewport();
measureContainers();
