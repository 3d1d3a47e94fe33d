<!-- @component Takes the game's place but leaves the top bar, so the menu and the QR code stay in reach. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { finaleOfWins, winsTonight } from '#app/lib/finale/wins.ts';
  import { goHome } from '#app/lib/room/frame/go-home.ts';
  import Confetti from './Confetti.svelte';
  import { headline, sharedWin, type Winners } from './headline.ts';
  import { bingoRoom } from './live.ts';
  import Tonight from './Tonight.svelte';
  import { waitingWords } from './waiting.ts';

  interface Props {
    winners: Winners;
    note?: string;
    /** What comes next, where that is not a new round. */
    next?: Snippet | undefined;
    children: Snippet;
  }

  const { winners, note = '', next, children }: Props = $props();
  const live = bingoRoom();
  const { you, ownerId, standInId } = $derived(live.room);
  const waiting = $derived(waitingWords(live));
  const finale = $derived(finaleOfWins(live));
  const wins = $derived(winsTonight(live).reduce((sum, [, count]) => sum + count, 0));
  // After one round the podium only repeats the headline, and a host with prizes to give needs their tools first.
  const leadsWithPodium = $derived(wins > winners.count && !next);
  const isSending = $derived(live.isSending('play_again') || live.isSending('open_lobby'));
</script>

<div
  class="result card"
  role="dialog"
  aria-labelledby="winner"
  tabindex="-1"
  {@attach (card) => card.focus()}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="story stack" tabindex="0">
    <h2 id="winner" class="centred">{headline(winners)}</h2>
    {#if note || winners.count > 1}<p class="centred">{note} {sharedWin(winners)}</p>{/if}
    {#if waiting}<p class="hint centred">{waiting}</p>{/if}
    {#if leadsWithPodium}<Tonight {finale} />{/if}
    {@render children()}
    {#if !leadsWithPodium}<Tonight {finale} />{/if}
  </div>
  <div class="actions">
    {#if you.runsPlay}
      {@render next?.()}
      <button
        class={['button', { primary: !next }]}
        aria-busy={live.isSending('play_again')}
        onclick={() => isSending || live.send('play_again', {})}
      >
        Play Again
      </button>
      <button
        class="button"
        aria-busy={live.isSending('open_lobby')}
        onclick={() => isSending || live.send('open_lobby', {})}
      >
        Lobby
      </button>
    {:else}
      <p class="hint centred">Next round: waiting for {live.nameOf(standInId ?? ownerId)}</p>
    {/if}
    <button class="button" onclick={goHome}>Back to Home</button>
  </div>
</div>
{#if winners.count > 0}<Confetti />{/if}

<style>
  .result {
    display: flex;
    flex: 1;
    flex-direction: column;
    width: min(100% - var(--space-4), 34rem);
    min-height: 14rem;
    margin-inline: auto;
    padding: 0;
    outline: 0;
    animation: land var(--slow) ease-out;
  }

  .story {
    flex: 1;
    padding: var(--space-4) var(--space-3) var(--space-2);
    overflow-y: auto;
  }

  h2 {
    font-size: min(2rem, 9vw);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
  }

  .actions > :global(*) {
    flex: auto;
  }

  .actions > :global(:first-child) {
    flex-basis: 100%;
  }

  @media (orientation: landscape) and (max-height: 32rem) {
    .result {
      flex-direction: row;
      width: min(100% - var(--space-4), 48rem);
    }

    .actions {
      align-content: end;
      width: 12rem;
    }
  }

  @keyframes land {
    from {
      scale: 0.92;
    }
  }
</style>
