/** Time that passes only when asked to. Tasks due at the same instant run in the order they were set. */
export class FakeClock {
  time = Date.UTC(2027, 0, 1);
  /** Soonest last. */
  #tasks = [];

  now() {
    return this.time;
  }

  after(ms, run) {
    const task = { at: this.time + Math.max(0, Math.round(ms)), run };
    this.#tasks.splice(this.#tasks.findLastIndex(({ at }) => at > task.at) + 1, 0, task);
    return () => (task.run = null);
  }

  pass(ms) {
    this.until(() => false, ms);
  }

  /** Returns how long it took for `isDone` to hold, or Infinity if it did not within the limit. */
  until(isDone, limitMs = 60_000) {
    const start = this.time;
    while (!isDone()) {
      if (!(this.#tasks.at(-1)?.at <= start + limitMs)) {
        this.time = start + limitMs;
        return Infinity;
      }
      const { at, run } = this.#tasks.pop();
      this.time = at;
      run?.();
    }
    return this.time - start;
  }
}
