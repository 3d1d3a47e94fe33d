/** A pattern for what an English message says on screen. A `{0}` or a `#` stands for anything. */
export function labelPattern(english) {
  return english.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(/\{\d+\}|#/g, '.+');
}
