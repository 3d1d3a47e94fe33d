const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Every currency code that this browser has a name for. */
export function currencies(): string[] {
  const names = new Intl.DisplayNames('en', { type: 'currency', fallback: 'none' });
  const codes = LETTERS.flatMap((a) => LETTERS.flatMap((b) => LETTERS.map((c) => a + b + c)));
  return codes.filter((code) => (names.of(code) ?? code) !== code);
}
