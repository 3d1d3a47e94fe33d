import { untrack } from 'svelte';
import type { Finale } from '#app/lib/finale/finale.ts';
import type { HandRecord, LedgerRecord } from '#shared/games/poker/night/records.ts';
import type { NightRecord } from '#shared/games/poker/state.ts';
import type { PokerRoom } from '../live.ts';
import { NightHistory } from '../night/night-history.svelte.ts';
import { featsOf } from './feats.ts';
import { pokerFinale } from './poker-finale.ts';

/** A night's podium at once, with or without a network, and its highlights when its records have arrived. */
export function nightFinale(
  live: PokerRoom,
  nightOf: () => NightRecord,
): { readonly current: Finale; readonly isWhole: boolean } {
  const night = $derived(nightOf());
  // Any step, undo or redo may have changed which records count.
  const version = $derived([night.night, night.handsPlayed, live.room.lastStep?.eventId].join());
  let fetched = $state.raw<{ version: string; hands: HandRecord[]; entries: LedgerRecord[] }>();

  async function fetchRecords(wanted: string): Promise<void> {
    const [hands, entries] = await Promise.all([
      night.handsPlayed > 0 ? new NightHistory(live, 'hand', night.night).loadAll() : [],
      new NightHistory(live, 'ledger', night.night).loadAll(),
    ]);
    if (wanted === version) fetched = { version, hands, entries };
  }

  $effect(() => {
    const wanted = version;
    void untrack(() => fetchRecords(wanted));
  });

  const feats = $derived(
    fetched?.version === version ? featsOf(night, fetched.hands, fetched.entries) : null,
  );
  const finale = $derived.by(() => {
    const usual = pokerFinale(night, feats, (id) => live.person(id)?.name ?? '');
    return { ...usual, title: live.room.clubName || usual.title };
  });
  return {
    get current() {
      return finale;
    },
    get isWhole() {
      return feats !== null;
    },
  };
}
