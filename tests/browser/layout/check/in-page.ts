// These run in the page. Each is one round trip, which costs a fraction of a locator's.

/** Waits for the control or text that matches, in the top sheet if one is open, and acts on it. */
export async function reach({ pattern, action, value }) {
  const TARGETS = {
    tap: 'button:enabled, a[href], summary, label',
    fill: 'label, input, textarea, select',
    see: '*',
  };
  const words = (element) =>
    [element.ariaLabel, element.textContent].map((text) =>
      text
        ?.replace(/[\u00ad\u2066-\u2069]/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    );
  for (const start = performance.now(); performance.now() - start < 10_000;) {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const all = [...root.querySelectorAll(TARGETS[action])];
    const [found] = [`^${pattern}$`, `^${pattern}`, pattern].flatMap((source) => {
      const wanted = new RegExp(source);
      return all.filter((element) => words(element).some((text) => text && wanted.test(text)));
    });
    if (found && action === 'tap') {
      if (!found.matches('summary')) found.closest('details')?.setAttribute('open', '');
      found.click();
    } else if (found && action === 'fill') {
      const field = found.control ?? found;
      field.value = value;
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    if (found) return;
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
  throw new Error(`Nothing to ${action} matches “${pattern}” in: ${document.body.innerText.slice(-600)}`);
}

/** Resolves once a frame has passed in which nothing changed, so that measured text has been fitted again. */
export async function settle() {
  let hasChanged = true;
  const observer = new MutationObserver(() => (hasChanged = true));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  for (let frames = 0; hasChanged && frames < 20; frames++) {
    hasChanged = false;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  observer.disconnect();
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}

export async function findViolations() {
  const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
  const { violations } = await window.axe.run(sheet ?? document, { resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe ${id}: ${html.slice(0, 160)}`));
}
