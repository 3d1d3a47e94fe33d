import { once } from '#app/lib/loading.ts';

/** The screens that the usual game never shows. */
export const loadParty = once(() => import('./party/screens.ts'));
