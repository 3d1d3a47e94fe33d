import type { Snippet } from 'svelte';
import type { ClassValue } from 'svelte/elements';

/** Named one by one: a single `{...rest}` on an element anywhere adds Svelte's code for it to the first load. */
export interface ButtonProps {
  class?: ClassValue | null;
  disabled?: boolean | null;
  'aria-label'?: string | null;
  'aria-pressed'?: boolean;
  'aria-haspopup'?: 'dialog';
  children?: Snippet;
}
