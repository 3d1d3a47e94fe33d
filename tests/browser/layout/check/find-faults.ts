/**
 * Runs in the page, so it imports nothing. It measures each line of text and each control, in the top
 * sheet if one is open. With `mustFit`, as on a TV, scrolling down is a fault too.
 */
export function findFaults({ mustFit = false } = {}) {
  const SLACK_PX = 1.5;
  /** A word wider than this share of the window cannot be kept whole by any layout. */
  const WIDEST_WORD = 0.7;
  const CONTROLS = 'button, a[href], input, select, textarea, summary';
  const html = document.documentElement;
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set();
  const styles = new Map();
  const style = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const quote = (text) => `“${text.trim().replace(/\s+/g, ' ').slice(0, 40)}”`;
  const isShown = (element) =>
    !element.closest('#svelte-announcer, .unseen, [data-layout-ignore], option, textarea *') &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';
  const sticksOut = (box, frame, [start, end]) =>
    box[start] < frame[start] - SLACK_PX || box[end] > frame[end] + SLACK_PX;
  const [ACROSS, DOWN] = [
    ['left', 'right'],
    ['top', 'bottom'],
  ];

  function ancestry(element) {
    const isLast = element === root || style(element).position === 'fixed';
    return isLast ? [element] : [element, ...ancestry(element.parentElement)];
  }

  /** A line's box is taller than its ink, so lines that are set close do not count as touching. */
  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0.5)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 5,
        bottom: bottom - height / 5,
      }));
  }

  const parts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element) || element.matches('textarea')) continue;
    const boxes = linesOf(node, node.data.search(/\S/), node.data.trimEnd().length);
    if (boxes.length > 0) parts.push({ node, element, text: node.data, boxes, around: ancestry(element) });
  }
  for (const element of root.querySelectorAll(CONTROLS)) {
    if (!isShown(element)) continue;
    const text = element.ariaLabel || element.labels?.[0]?.textContent || element.textContent;
    parts.push({ element, text, boxes: [...element.getClientRects()], around: ancestry(element) });
  }

  function checkScrolling() {
    for (const element of new Set([html, ...parts.flatMap(({ around }) => around)])) {
      if (element.matches('input, select, textarea, [data-strip]')) continue;
      const { overflowX, overflowY } =
        element === html ? { overflowX: 'auto', overflowY: 'auto' } : style(element);
      const name = element === html ? 'The page' : `<${element.localName}> ${quote(element.textContent)}`;
      if (scrolls(overflowX) && element.scrollWidth > element.clientWidth + 1)
        faults.add(`${name} scrolls sideways`);
      if (mustFit && scrolls(overflowY) && element.scrollHeight > element.clientHeight + 1)
        faults.add(`${name} scrolls down`);
    }
  }

  /** A name may end in an ellipsis, if what is left tells it from the others. */
  function checkShortName({ node, text }, frame) {
    let kept = 0;
    const edge = frame.right - parseFloat(style(node.parentElement).fontSize);
    while (kept < text.length && !(linesOf(node, kept, kept + 1)[0]?.right > edge)) kept++;
    const start = text.slice(0, kept);
    const isLike = (other) =>
      other.element.closest('bdi') && other.text !== text && other.text.startsWith(start);
    if (kept < 3 || parts.some(isLike)) faults.add(`${quote(text)} is cut to ${quote(start)}`);
  }

  function checkEdges(part) {
    const { node, element, text, boxes, around } = part;
    const leaves = (frame, axis) => boxes.some((box) => sticksOut(box, frame, axis));
    let canScrollTo = false;
    for (const holder of node ? around : around.slice(1)) {
      const { overflowX, overflowY, textOverflow, display } = style(holder);
      canScrollTo ||= scrolls(overflowY);
      // A row of choices that is meant to be swiped.
      if (holder.matches('[data-strip]')) return;
      const isControl = holder.matches(CONTROLS) && display !== 'inline';
      if (overflowX === 'visible' && overflowY === 'visible' && !isControl) continue;
      const frame = holder.getBoundingClientRect();
      if (!leaves(frame, ACROSS) && (canScrollTo || !leaves(frame, DOWN))) continue;
      // A list of users' text may trail off.
      const listed = holder.querySelectorAll('bdi').length + holder.textContent.split('\u2068').length - 1;
      if (textOverflow === 'ellipsis' && listed > 1) return;
      if (textOverflow === 'ellipsis' && element.closest('bdi')) return checkShortName(part, frame);
      // A badge may sit on a button's edge.
      if (
        overflowX === 'visible' &&
        around.some((one) => holder !== one && holder.contains(one) && style(one).position === 'absolute')
      )
        continue;
      return faults.add(
        `${quote(text)} ${overflowX === 'visible' ? 'spills out of its control' : 'is cut off'}`,
      );
    }
    const view = {
      left: 0,
      right: html.clientWidth,
      top: -scrollY,
      bottom: mustFit ? innerHeight : Infinity,
    };
    if (leaves(view, ACROSS) || (!canScrollTo && leaves(view, DOWN)))
      faults.add(`${quote(text)} is out of view`);
  }

  function checkField({ element }) {
    const { font, paddingLeft, paddingRight } = style(element);
    if (element.matches('select')) {
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
      const text = element.selectedOptions[0]?.text ?? '';
      const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      // Its list shows the rest, so the choice need only be recognised.
      if (pen.measureText(text.slice(0, 8)).width > room + SLACK_PX) faults.add(`${quote(text)} is cut off`);
    } else if (/^[\d.,\s]+$/.test(element.value) && element.scrollWidth > element.clientWidth + 1)
      faults.add(`${quote(element.value)} is cut off`);
  }

  function checkWords({ node, element, text, boxes }) {
    if (boxes.length < 2 || element.closest('code')) return;
    const WORD = /\d[\d.,]*\d|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]{2,}/gu;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      // The hyphen drawn at a soft one is counted with the letter after it.
      const pieces = linesOf(node, index + (text[index - 1] === '\u00ad' ? 1 : 0), index + word.length);
      if (pieces.length < 2 || pieces.at(-1).top < pieces[0].bottom) continue;
      const width = pieces.reduce((sum, { left, right }) => sum + right - left, 0);
      const mayBreak = /^\D/.test(word) && (width > WIDEST_WORD * innerWidth || word.length >= 24);
      if (!mayBreak) faults.add(`${quote(word)} is broken without a hyphen`);
    }
  }

  /** What is left of a part's boxes inside whatever clips them. */
  function visibleBoxes({ boxes, around }) {
    const frames = around
      .filter((one) => style(one).overflowX !== 'visible')
      .map((one) => one.getBoundingClientRect());
    return boxes.map((box) => ({ box, seen: frames.reduce(intersection, box) }));
  }

  function intersection(one, other) {
    const [left, top] = ['left', 'top'].map((side) => Math.max(one[side], other[side]));
    const [right, bottom] = ['right', 'bottom'].map((side) => Math.min(one[side], other[side]));
    return { left, top, right, bottom };
  }

  /** A bar that floats may pass over things, as long as nothing shows through it. */
  function hides(part, other) {
    if (!part.bar || other.bar?.contains(part.bar)) return false;
    const within = part.around.slice(0, part.around.indexOf(part.bar) + 1);
    const isSolid = (one, at) =>
      (/^(rgb|color)\([^/]*$/.test(style(one).backgroundColor) || style(one).backgroundImage !== 'none') &&
      within.slice(at).every((outer) => style(outer).opacity === '1');
    return within.some(isSolid);
  }

  const isToast = ({ bar }) => bar?.matches('[role=status]');
  const isTitle = ({ element }) => element.closest('h1, h2');

  function checkOverlaps() {
    for (const part of parts) {
      part.visible = visibleBoxes(part);
      part.bar = part.around.find((one) => one !== root && /fixed|sticky/.test(style(one).position));
      part.scroller = part.around.find((one) => scrolls(style(one).overflowY));
    }
    for (const [index, one] of parts.entries()) {
      for (const other of parts.slice(index + 1)) {
        const touch = (a, b) => {
          const isCutShort = [one, other].some(({ element }) => element.closest('.one-line'));
          const isTogether = one.scroller === other.scroller && one.bar === other.bar && !isCutShort;
          const { left, right, top, bottom } = isTogether
            ? intersection(a.box, b.box)
            : intersection(a.seen, b.seen);
          return right - left > SLACK_PX && bottom - top > SLACK_PX;
        };
        const isNear = (a, b) => a.box.top < b.box.bottom && b.box.top < a.box.bottom && touch(a, b);
        if (!one.visible.some((a) => other.visible.some((b) => isNear(a, b)))) continue;
        const holds = (outer, inner) => !outer.node && outer.element.contains(inner.element);
        if (holds(one, other) || holds(other, one)) continue;
        const isToastOnTitle = isToast(one) ? isTitle(other) : isToast(other) && isTitle(one);
        if (one.bar !== other.bar && !isToastOnTitle && (hides(one, other) || hides(other, one))) continue;
        faults.add(`${quote(one.text)} overlaps ${quote(other.text)}`);
      }
    }
  }

  checkScrolling();
  for (const part of parts) {
    checkEdges(part);
    if (part.node) checkWords(part);
    else if (part.element.matches('input, select')) checkField(part);
  }
  checkOverlaps();
  return [...faults];
}
