import { on } from 'svelte/events';

/** An attachment for a toast. It sits at the top of the screen, or else just below the titles and clocks that are there. */
export function clearOfTitles(toast: HTMLElement): () => void {
  function place(): void {
    toast.style.marginTop = '';
    const { top, height } = toast.getBoundingClientRect();
    let drop = 0;
    for (const title of (toast.closest('dialog') ?? document).querySelectorAll('h1, h2, [role=timer]')) {
      const box = title.getBoundingClientRect();
      if (box.top < top + drop + height) drop = Math.max(drop, box.bottom + 4 - top);
    }
    toast.style.marginTop = `${drop}px`;
  }
  const observer = new MutationObserver(place);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const stops = ['resize', 'animationend'].map((type) => on(window, type, place));
  place();
  return () => {
    observer.disconnect();
    for (const stop of stops) stop();
  };
}
