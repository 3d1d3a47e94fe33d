import { messageSW } from 'workbox-window';
import { hasUnsaved, storage } from '#app/lib/phone/storage.ts';
import { updates } from '#app/lib/phone/updates.svelte.ts';
import { discard, save } from '#shared/client/saved.ts';
import { SECOND_MS } from '#shared/protocol/limits.ts';

/** `app.html` reads it. */
const KEY = 'language';
const PATIENCE_MS = 15 * SECOND_MS;

const languageOf = (tag: string): string => tag.replace(/-.*/, '');

/** Whether the next page can have this language's words. A service worker keeps them all for offline. */
async function fetchWords(language: string): Promise<boolean> {
  const worker = navigator.serviceWorker?.controller;
  if (worker) return (await messageSW(worker, { type: 'KEEP_LANGUAGE', language })) === true;
  const { catalogues } = document.documentElement.dataset;
  // Not from the browser's cache, since the page itself must be within reach too.
  return (await fetch(`${catalogues}/${language}/shell.js`, { cache: 'reload' })).ok;
}

/** Reloads the page in another language, or says why it cannot. Waiting taps are saved, and go on being sent. */
export async function changeLanguage(tag: string): Promise<string | null> {
  const language = languageOf(tag);
  const tooSlow = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  const hasWords = await Promise.race([fetchWords(language).catch(() => false), tooSlow]);
  if (!hasWords) return 'That language has to be downloaded first. Check the wifi and try again.';

  // Someone who goes back to the phone's own language follows the phone again.
  if (language === languageOf(navigator.language)) discard(storage, KEY);
  else save(storage, KEY, language);
  if (hasUnsaved()) {
    discard(storage, KEY);
    return 'This browser’s storage is full or switched off, so the language cannot be changed.';
  }
  updates.applying = true;
  location.reload();
  return null;
}
