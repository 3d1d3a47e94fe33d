import { once } from '#app/lib/loading.ts';

/** What a tap on the table or the menu opens. */
export const loadSheets = once(() => import('./sheets.ts'));

/** The bank and the clock of a table with real chips. */
export const loadRealChips = once(() => import('./real-chips/index.ts'));
