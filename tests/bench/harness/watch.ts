/** Waits for something to become true of some phones, looking again whenever one of them changes. */
export function watch() {
  const looks = new Set<() => void>();
  return {
    changed: () => looks.forEach((look) => look()),
    until: (isTrue, patienceMs = 60_000) =>
      new Promise<void>((resolve, reject) => {
        const timer = setTimeout(() => {
          looks.delete(look);
          reject(new Error(`Waited in vain for ${isTrue}`));
        }, patienceMs);
        const look = () => {
          if (!isTrue()) return;
          looks.delete(look);
          clearTimeout(timer);
          resolve();
        };
        looks.add(look);
        look();
      }),
  };
}
