import { once } from '#app/lib/loading.ts';

/** What only games other than plain hold'em need. */
export const loadVariants = once(() => import('./variants/index.ts'));
