type Key = string | number;
type Branch = Record<Key, unknown>;

/** Sets the value at a path. With no value it deletes the key, or cuts the array off there. */
export type Edit = [path: Key[], value?: unknown];
export type Patch = Edit[];

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** Skips branches that are the same object, so the cost follows what changed, not the size of the whole. */
export function diff(before: unknown, after: unknown, path: Key[] = [], patch: Patch = []): Patch {
  if (before === after) return patch;
  if (Array.isArray(before) && Array.isArray(after)) {
    for (let index = 0; index < after.length; index++)
      diffAt(index, before[index], after[index], path, patch);
    if (after.length < before.length) patch.push([[...path, after.length]]);
  } else if (isBranch(before) && isBranch(after) && !Array.isArray(before) && !Array.isArray(after)) {
    for (const key in after) diffAt(key, before[key], after[key], path, patch);
    for (const key in before) if (!Object.hasOwn(after, key)) patch.push([[...path, key]]);
  } else {
    patch.push(after === undefined ? [[...path]] : [[...path], after]);
  }
  return patch;
}

function diffAt(key: Key, before: unknown, after: unknown, path: Key[], patch: Patch): void {
  if (before === after) return;
  path.push(key);
  diff(before, after, path, patch);
  path.pop();
}

function edited(target: unknown, [key, ...rest]: Key[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = edited((target as Branch)[key], rest, value);
  if (Array.isArray(target)) {
    const head: unknown[] = target.slice(0, Number(key));
    return child === undefined ? head : head.concat([child], target.slice(Number(key) + 1));
  }
  const copy = { ...(target as Branch), [key]: child };
  if (child === undefined) Reflect.deleteProperty(copy, key);
  return copy;
}

/** Leaves `value` as it was, and shares every untouched branch with it. */
export function applyPatch<Value>(value: Value, patch: Patch): Value {
  return patch.reduce<unknown>((result, [path, item]) => edited(result, path, item), value) as Value;
}
