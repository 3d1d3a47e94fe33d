import { on } from 'svelte/events';

/** Longer than the gap in a double tap, and shorter than it takes to read a screen and aim. */
export const GUARD_MS = 350;

let timer: ReturnType<typeof setTimeout> | undefined;

/** For a moment, nothing can be tapped: see base.css. The keyboard is left alone. */
export function guardTaps(): void {
  const { classList } = document.documentElement;
  classList.add('tap-guard');
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove('tap-guard'), GUARD_MS);
}

/** An attachment for an element whose children are screens: it guards taps whenever one comes or goes. */
export function holdsScreens(container: Element): () => void {
  const observer = new MutationObserver((changes) => {
    const nodes = changes.flatMap(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes]);
    if (nodes.some((node) => node instanceof Element)) guardTaps();
  });
  observer.observe(container, { childList: true });
  return () => observer.disconnect();
}

/** A touch screen aims a click when the finger lifts, which may be after the guard that it came down on. */
export function dropGuardedClicks(root: HTMLElement): () => void {
  let wasGuarded = false;
  const drop = (event: MouseEvent): void => {
    if (wasGuarded && event.detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    }
    wasGuarded = false;
  };
  const stops = [
    on(root, 'pointerdown', () => (wasGuarded = root.classList.contains('tap-guard')), { capture: true }),
    on(root, 'click', drop, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
}
