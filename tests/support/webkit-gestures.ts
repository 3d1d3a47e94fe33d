/**
 * Runs in the page, and stands in for an app installed on an iPhone. A wake lock, sound and speech are refused
 * until each is first asked for inside a tap, and the share sheet opens only within a second of one. What got
 * through is noted in `window.iphone`.
 */
export function behaveLikeWebKit() {
  const iphone = (window.iphone = { locks: [], chimes: 0, spoken: [], shared: [], tappedAt: -Infinity });
  const allowed = new Set();
  const isInTap = () =>
    ['click', 'touchend', 'keydown'].includes(window.event?.type) && window.event.isTrusted;
  const may = (what) => (isInTap() ? allowed.add(what) : allowed).has(what);
  const refuse = () => Promise.reject(new DOMException('Not from a tap', 'NotAllowedError'));
  addEventListener('click', () => (iphone.tappedAt = performance.now()), true);

  navigator.wakeLock.request = async () => {
    if (!may('lock')) return refuse();
    const lock = { released: false, release: async () => void (lock.released = true) };
    iphone.locks.push(lock);
    return lock;
  };

  const waiting = [];
  Object.defineProperty(AudioContext.prototype, 'state', {
    get: () => (allowed.has('sound') ? 'running' : 'suspended'),
  });
  AudioContext.prototype.resume = () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      if (may('sound')) for (const wake of waiting.splice(0)) wake();
    });
  OscillatorNode.prototype.start = () => void (allowed.has('sound') && iphone.chimes++);
  OscillatorNode.prototype.stop = () => undefined;

  speechSynthesis.speak = (utterance) => {
    if (!may('speech')) return;
    if (utterance.text) iphone.spoken.push(utterance.text);
    utterance.dispatchEvent(new Event('end'));
  };

  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    if (performance.now() - iphone.tappedAt > 1000) return refuse();
    iphone.shared.push({ name: file.name, text: await file.text() });
  };
}
