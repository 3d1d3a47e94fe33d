import { timed } from './stats.ts';
import { watch } from './watch.ts';
import { randomTap, SEATS } from './workload.ts';

/**
 * Four phones in one room, in Node or in a browser. An entry's phone.ts gives `create(url)`, and
 * `join(url, room, seat, changed)` for a phone with `flip(square)`, `marksOf(seat)` and `close()`.
 */
export async function joinParty(entry, room, urls: string[]) {
  const { changed, until } = watch();
  const phones = await Promise.all(SEATS.map((seat) => entry.join(urls[seat], room, seat, changed)));
  await until(() => phones.every((phone) => phone.marksOf(0) !== undefined));
  return {
    room,
    phones,
    until,
    /** Flips a square, and gives the time until all four phones show it. */
    tap([seat, square] = randomTap()) {
      const before = phones[seat].marksOf(seat);
      return timed(() => {
        phones[seat].flip(square);
        return until(() => phones.every((phone) => phone.marksOf(seat) !== before));
      });
    },
    close: () => phones.forEach((phone) => phone.close()),
  };
}
