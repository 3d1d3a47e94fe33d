export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: number[]) => percentile(values, 0.5);
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;
export const range = (length: number) => Array.from({ length }, (_, index) => index);
export const pick = (items) => items[Math.floor(Math.random() * items.length)];

export async function timed(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

export async function inTurn(count: number, task) {
  const results = [];
  for (const index of range(count)) results.push(await task(index));
  return results;
}

/** Runs `task` on every value at once, and keeps the names. */
export async function mapValues(named, task) {
  const pairs = Object.entries(named).map(async ([name, value]) => [name, await task(value, name)]);
  return Object.fromEntries(await Promise.all(pairs));
}

/** Each one's average. Every round takes them in a new order, so that drift falls on all alike. */
export async function interleaved(named, rounds: number, sample, average = median) {
  const samples = await mapValues(named, () => []);
  await inTurn(rounds, async () => {
    const names = Object.keys(named);
    while (names.length > 0) {
      const [name] = names.splice(pick(range(names.length)), 1);
      samples[name].push(await sample(named[name], name));
    }
  });
  return mapValues(samples, average);
}

/** For figures that only Tableside has. */
export const ours = (figures) => mapValues(figures, (tableside) => ({ tableside }));

/** The size goes before the unit, as in `buyIn100Ms`. */
export const sizedKey = (key: string, size: number | string) => key.replace(/Ms$|Bytes$/, `${size}$&`);

/** Takes the same figures at each size. The smallest is also taken first and dropped, to warm the server. */
export async function atEachSize(sizes: number[], figuresAt) {
  const figures = {};
  for (const size of [sizes[0], ...sizes]) {
    for (const [key, figure] of Object.entries(await figuresAt(size))) figures[sizedKey(key, size)] = figure;
  }
  return ours(figures);
}
