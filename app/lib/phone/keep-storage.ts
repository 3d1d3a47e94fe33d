import { once } from '#app/lib/loading.ts';

/** Asks the browser not to clear this site's storage by itself. Plain http has no way to ask. */
export const keepStorage = once(async () => await navigator.storage?.persist?.());
