import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const LONG_PRESS_MS = 450;

/** Also answers a right click and the menu key. The click that ends a long press is swallowed. */
export function longPress(onpress: () => void): Attachment<HTMLElement> {
  return (element) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wasLong = false;
    const cancel = (): void => clearTimeout(timer);
    const press = (): void => {
      cancel();
      wasLong = true;
      onpress();
    };
    const stops = [
      cancel,
      on(element, 'pointerdown', () => {
        wasLong = false;
        timer = setTimeout(press, LONG_PRESS_MS);
      }),
      on(element, 'keydown', () => (wasLong = false)),
      on(element, 'contextmenu', (event) => {
        event.preventDefault();
        press();
      }),
      on(element, 'click', (event) => wasLong && event.stopPropagation(), { capture: true }),
      ...(['pointerup', 'pointerleave', 'pointercancel'] as const).map((type) => on(element, type, cancel)),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
