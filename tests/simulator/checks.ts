import assert from 'node:assert/strict';
import { GAMES } from '#shared/games/registry.ts';
import { Journal } from '#shared/room/storage/journal.ts';
import { Views } from '#shared/room/views/views.ts';

export function checkInSync({ server, phones }) {
  // From storage alone, so that this also shows that a restart would lose nothing.
  const views = new Views(Journal.open(server.store, GAMES));
  for (const { name, tabs, device, display } of phones) {
    const view = JSON.parse(JSON.stringify(views.whole(display ? null : device)));
    for (const { client } of tabs) {
      assert.equal(client.health, 'live', `${name} is ${client.health}: ${client.trouble?.code}`);
      assert.deepEqual(client.pending, [], `${name} still has taps to send`);
      assert.deepEqual(client.room, view, `${name} differs from the server`);
    }
  }
}

/** Phones that set each other redialling show up as a flood of presence. */
export function checkCalm(rows) {
  const unasked = rows.filter(({ action }) => !action);
  const isFlood = unasked.some(({ at }, index) => at - unasked[index - 50]?.at < 10_000);
  assert(!isFlood, 'The room changed by itself 50 times in 10 seconds');
}

/** Compares what players tapped, what the room stored and what phones were told. */
export function checkExactlyOnce({ watcher, taps, everyPhone }, rows) {
  const rowOf = new Map();
  const lastApplied = new Map();
  for (const row of rows) {
    if (!row.action || row.action.stream.includes('stranger')) continue;
    const id = `${row.action.stream.split(':')[1]}:${row.action.number}`;
    assert(!rowOf.has(id), `Action ${id} was applied twice, in rows ${rowOf.get(id)?.id} and ${row.id}`);
    rowOf.set(id, row);
    // The books refuse an action that would lose a chip, and that refusal is a fault too.
    assert.notEqual(row.refusal?.code, 'CHIPS_NOT_CONSERVED', `Row ${row.id} would have lost chips`);
    if (row.refusal) continue;
    const tap = watcher.tapOf.get(id);
    assert(!tap.applied, `Tap ${tap.id} was applied twice, the second time in row ${row.id}`);
    tap.applied = true;
    if (!tap.square) continue;
    assert(!(lastApplied.get(tap.square) > tap.id), `Tap ${tap.id} undid a later one, in row ${row.id}`);
    lastApplied.set(tap.square, tap.id);
  }

  for (const { action, answer } of everyPhone.flatMap(({ answers }) => answers)) {
    const tap = taps[action.payload.tap - 1];
    const row = rowOf.get(`${action.stream}:${action.number}`);
    const told = answer.eventId ?? answer.error.code;
    const stored = row ? (row.refusal?.code ?? String(row.id)) : 'SUPERSEDED';
    assert.equal(told, stored, `Tap ${tap.id} was answered ${told} and stored as ${stored}`);
    if (!tap.told || told !== 'ROUND_LOCKED') tap.told = told;
  }

  for (const tap of taps) {
    const isReplaced = tap.square && taps.findLast(({ square }) => square === tap.square) !== tap;
    assert(tap.told || isReplaced || tap.phone.isDead, `Tap ${tap.id} (${tap.type}) was never answered`);
    const isOwed = tap.told === 'ROUND_LOCKED' && !isReplaced && !tap.phone.isDead;
    const isKept = () => [...tap.phone.storage.values()].some((text) => text.includes(`"tap":${tap.id}}`));
    assert(!isOwed || tap.applied || isKept(), `Tap ${tap.id} was not kept for a take-back`);
  }
}

/** A host who names a successor never leaves the room to someone else. */
export function checkHandovers(rows) {
  for (const { id, lines = [] } of rows) {
    assert(
      lines.filter(({ key }) => key === 'room.nowHost').length < 2,
      `Row ${id} passed the room on twice`,
    );
  }
}
