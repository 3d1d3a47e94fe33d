import { markOf } from '../../harness/moves.ts';
import { connect, openTable, venueAt, wholeLog } from '../../harness/table.ts';
import { SEATS } from '../../harness/workload.ts';

export async function create(url) {
  using table = await openTable(venueAt(url), 'challenge-bingo', SEATS.length);
  await table.act(table.host, 'start_game');
  return { code: table.code, sessions: table.sessions };
}

export function join(url, { code, sessions }, seat, onChange) {
  const client = connect(venueAt(url), { code, session: sessions[seat], onChange });
  return {
    flip: (square) => client.send(markOf(client, square)),
    marksOf: (other) => client.room?.players[other].marks,
    /** A mark says what the square should be, so only the log would show one applied twice. */
    async doubled() {
      const marks = (await wholeLog(client)).flatMap(({ lines }) =>
        lines.filter((line) => / marked /.test(line)),
      );
      return marks.length - new Set(marks).size;
    },
    close: () => client.close(),
  };
}
