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

/**
 * A stand-in for a phone's dictionary, which this Chromium lacks. Where the styles ask for hyphens, a long
 * word may break after every few letters.
 */
export function hyphenate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (!/[\p{L}\u00ad]{10}/u.test(node.data)) continue;
    const plain = node.data.replaceAll('\u00ad', '');
    const { hyphens, whiteSpace } = getComputedStyle(node.parentElement);
    const wants =
      hyphens === 'auto' && whiteSpace !== 'nowrap' && !node.parentElement.matches('textarea, option');
    const text = wants
      ? plain.replace(/\p{L}{10,}/gu, (word) => word.replace(/.{5}(?=.{4})/gu, '$&\u00ad'))
      : plain;
    if (text !== node.data) node.data = text;
  }
}

/** Every word on screen, or read aloud, that has only plain letters. Users' text and shortened names are left out. */
export function plainWords() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const texts = [document.title];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (
      !node.parentElement.closest(
        'script, style, noscript, [hidden], body [lang], bdi, .lines, textarea, #svelte-announcer',
      )
    )
      texts.push(node.data);
  }
  for (const name of ['aria-label', 'placeholder', 'title', 'alt'])
    texts.push(...[...root.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)));
  return texts.flatMap((text) =>
    (text.replace(/\u2068.*?\u2069|\u00ad|\p{L}*…\u2060?\p{L}*|\S*\/[\w/]+\S*/gu, '').match(/\p{L}+/gu) ?? [])
      .filter((word) => /^[a-z]{2,}$/i.test(word))
      .map((word) => ({ word, text })),
  );
}
