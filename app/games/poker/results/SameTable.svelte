<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { pokerRoom } from '../live.ts';
  import { purchase } from '../forms/amounts.ts';
  import SendForm from '../forms/SendForm.svelte';
  import PickPeople from '../season/PickPeople.svelte';

  const { onsent }: { onsent: () => void } = $props();
  const live = pokerRoom();
  const { settlement, tournament, usualBuyIn, settings } = $derived(live.room);
  const { people, seated } = $derived(live.room);
  const members = $derived(people.filter(({ gone, name }) => !gone && name !== '').map(({ id }) => id));
  let buyIn = $state(true);
  let here = $state([...live.room.seated]);
  const playerIds = $derived(here.filter((id) => members.includes(id)));
</script>

<SendForm
  action="Start a new ledger"
  send={(options) => live.send('owner_same_table', { buyIn, playerIds }, options)}
  disabled={playerIds.length === 0}
  {onsent}
>
  <p>The same seats and settings. This result stays in the menu, under Earlier nights.</p>
  <PickPeople legend="Who is here tonight?" people={members} bind:picked={here} />
  {#if settlement.length > 0}
    <p>
      <b>{plural(settlement.length, ['# payment is not ticked off.', '# payments are not ticked off.'])}</b>
      Whatever is owed stays in view until it is.
    </p>
  {/if}
  {#if tournament}
    <p>Everyone enters again: {purchase(usualBuyIn, settings.chipValue)}.</p>
  {:else}
    <Toggle
      label="Everyone buys {purchase(usualBuyIn, settings.chipValue)}"
      checked={buyIn}
      onchange={(is) => (buyIn = is)}
    />
    {#if !buyIn && playerIds.some((id) => !seated.includes(id))}
      <p class="hint">Anyone who needs a seat still buys in.</p>
    {/if}
  {/if}
</SendForm>
