import { createContext } from 'svelte';

/** For anything in the menu that should get out of the way once it has acted. */
export const [menuCloser, provideCloseMenu] = createContext<() => void>();
