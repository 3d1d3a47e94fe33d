/** For keeping part of a draft, which goes on changing and dies when it is finished. */
export function plainCopy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
