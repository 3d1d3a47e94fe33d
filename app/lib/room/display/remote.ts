// @wc-ignore
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A remote control has no Tab or Space, so its arrows go round the screen's controls, and Enter ticks a box. */
export function steerByRemote(event: KeyboardEvent): void {
  const controls = [...document.querySelectorAll<HTMLElement>('main :enabled:not(option)')];
  const at = controls.findIndex((control) => control === document.activeElement);
  // @wc-ignore
  if (event.key === 'Enter' && controls[at] instanceof HTMLInputElement) controls[at].click();
  const step = STEPS[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  controls.at(at < 0 ? 0 : (at + step) % controls.length)?.focus();
}
