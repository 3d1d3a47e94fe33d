<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { shapeOf } from '#shared/games/challenge-bingo/ways.ts';
  import { cardsLink, type CardsSetup } from '../cards/link.ts';
  import { challengeRoom, waysIn } from '../live.ts';

  const live = challengeRoom();
  const { paper, pack, listTitle = '', you } = $derived(live.room);
  const ways = $derived(waysIn(live));
  const source = $derived.by((): CardsSetup['source'] | undefined => {
    if (ways.balls) return 'balls';
    if (pack !== 'own') return pack;
    const challenges = you.seats[you.playerId ?? '']?.list;
    return challenges && { title: listTitle, challenges, hasFreeCentre: ways.freeCentre };
  });

  async function useSet(field: HTMLInputElement): Promise<void> {
    await live.send('use_paper', { seed: field.value });
    field.value = paper?.seed ?? '';
  }
</script>

<div class="card stack">
  <Toggle
    label="Paper cards"
    hint="For guests with no phone. You check a card by its number."
    checked={live.sending('use_paper').at(-1)?.payload.paper ?? paper !== undefined}
    onchange={(isOn) => live.send('use_paper', { paper: isOn })}
  />
  {#if paper}
    {#if source}
      <a
        class="button"
        href={cardsLink({ source, shape: shapeOf(ways), seed: paper.seed, pattern: ways.pattern }, 'print')}
      >
        Print cards
      </a>
    {:else}
      <SendButton send={() => live.send('use_paper', {})}>Fetch the list to print it</SendButton>
    {/if}
    <label class="row wraps">
      <b class="grow">Set number</b>
      <input
        class="input"
        inputmode="numeric"
        autocomplete="off"
        maxlength="20"
        value={paper.seed}
        onchange={({ currentTarget }) => useSet(currentTarget)}
      />
    </label>
    <p class="hint">
      Printed already? Enter the set number on those cards. They match only the list and the board that they
      were printed with.
    </p>
  {/if}
</div>

<style>
  .card {
    gap: var(--space-2);
    padding-block: var(--space-2);
  }

  input {
    width: 6em;
  }
</style>
