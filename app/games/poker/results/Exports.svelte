<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { downloadCsv } from '#app/lib/ui/download.ts';
  import { toast } from '#app/lib/ui/toast.svelte.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import { nightSoFar } from '../ledger/standings.ts';
  import Pairs from '../forms/Pairs.svelte';
  import { Tonight } from '../night/tonight.svelte.ts';
  import Summary from './Summary.svelte';

  const live = pokerRoom();
  const nameOf = (id: PlayerId): string => live.person(id)?.name ?? '';
  const isLive = $derived(live.health === 'live');

  async function download(what: 'ledger' | 'hands'): Promise<void> {
    const csv = await import('./spreadsheets.ts').catch(() => null);
    if (!csv) return toast('The export could not be loaded. Check the wifi, and reload.');
    const text =
      what === 'hands'
        ? csv.handsCsv(await new Tonight(live, 'hand').loadAll(), nameOf)
        : csv.ledgerCsv(await new Tonight(live, 'ledger').loadAll(), live.room, nameOf);
    downloadCsv(`poker-${live.room.id}-${what}.csv`, text);
  }
</script>

{#snippet spreadsheets()}
  <Pairs>
    <SendButton disabled={!isLive} send={() => download('ledger')}>Ledger as CSV</SendButton>
    <SendButton disabled={!isLive} send={() => download('hands')}>Hands as CSV</SendButton>
  </Pairs>
  {#if !isLive}<p class="hint centred">The spreadsheets need a connection to the room.</p>{/if}
{/snippet}

{#if live.room.tournament?.finished === false}
  <p>There will be a summary when the tournament is over.</p>
  {@render spreadsheets()}
{:else}
  <Summary night={nightSoFar(live.room)} children={spreadsheets} />
{/if}
