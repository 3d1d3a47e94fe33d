let loads = 0;
let hasFailed = false;
let changes = $state(0);

/** Notes that words may be coming with this. */
export function mayBringWords(loading: Promise<unknown>): void {
  loads++;
  loading.then(
    // By the next task, what arrived has asked for whatever it needs in turn.
    () =>
      setTimeout(() => {
        if (--loads === 0) changes++;
      }),
    // Only once, since drawing again may try the load again.
    () => {
      if (!hasFailed) changes++;
      hasFailed = true;
    },
  );
}

/** Whoever asks is run again when the wait is over. */
export function areWordsComing(): boolean {
  void changes;
  return loads > 0 && !hasFailed;
}
