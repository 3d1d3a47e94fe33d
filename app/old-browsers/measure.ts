// Sets the variables that bin/bundle/lower-css.js puts in place of newer units.

function setUnit(element: Element, unit: string, wholePx: number): void {
  (element as HTMLElement).style.setProperty(`--${unit}`, `${wholePx / 100}px`);
}

/** `vh` will not do for `dvh`: on an iPhone it reaches under the toolbar. */
export function measureViewport(): void {
  const measure = (): void => setUnit(document.documentElement, 'dvh', innerHeight);
  measure();
  addEventListener('resize', measure);
}

function containerSelectors(rules: CSSRuleList): string[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule)
      return rule.style.getPropertyValue('--container') ? [rule.selectorText] : [];
    return 'cssRules' in rule ? containerSelectors(rule.cssRules as CSSRuleList) : [];
  });
}

export function measureContainers(): void {
  const selector = [...document.styleSheets].flatMap(({ cssRules }) => containerSelectors(cssRules)).join();
  const watched = new Set<Element>();
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      setUnit(target, 'cqw', contentRect.width);
      if (getComputedStyle(target).getPropertyValue('--container').trim() !== 'size') continue;
      setUnit(target, 'cqh', contentRect.height);
      setUnit(target, 'cqmin', Math.min(contentRect.width, contentRect.height));
    }
  });
  new MutationObserver(() => {
    for (const gone of [...watched].filter(({ isConnected }) => !isConnected)) {
      sizes.unobserve(gone);
      watched.delete(gone);
    }
    for (const container of document.querySelectorAll(selector)) {
      if (!watched.has(container)) sizes.observe(container);
      watched.add(container);
    }
  }).observe(document, { childList: true, subtree: true });
}
