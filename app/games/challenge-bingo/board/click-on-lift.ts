import { on } from 'svelte/events';

/** A finger that strays further may mean something else, so the browser decides. */
const STILL_PX = 8;

/**
 * An attachment that clicks as a still finger lifts. The browser's own click follows a round of pretended mouse
 * events and a change of focus, which are a quarter of the work between a tap and its frame.
 */
export function clickOnLift(element: HTMLElement): () => void {
  let start: { x: number; y: number } | null = null;
  const press = ({ touches }: TouchEvent): void => {
    const finger = touches.length === 1 ? touches[0] : undefined;
    start = finger ? { x: finger.clientX, y: finger.clientY } : null;
  };
  const lift = (event: TouchEvent): void => {
    const finger = event.changedTouches[0];
    if (!start || !finger || !event.cancelable || event.touches.length > 0) return;
    if (Math.hypot(finger.clientX - start.x, finger.clientY - start.y) > STILL_PX) return;
    event.preventDefault();
    element.click();
  };
  const stops = [
    on(element, 'touchstart', press, { passive: true }),
    on(element, 'pointercancel', () => (start = null)),
    on(element, 'touchend', lift),
  ];
  return () => stops.forEach((stop) => stop());
}
