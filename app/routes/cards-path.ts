/** Where a scanned or pasted link to a set of cards leads in this app. It needs no server, so any site's will do. */
export function cardsPathIn(text: string): string | undefined {
  return /\/cards#[\w=&-]+/.exec(text)?.[0];
}
