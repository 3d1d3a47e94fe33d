<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { page } from '$app/state';
  import { gameEntry } from '#app/games/registry.ts';
  import { myName } from '#app/lib/phone/preferences.svelte.ts';
  import { visitorName, type Practice } from '#app/lib/practice/practice.ts';
  import { PracticeTable } from '#app/lib/practice/table.ts';
  import Room from '#app/lib/room/frame/Room.svelte';
  import { LiveRoom, provideRoom } from '#app/lib/room/state/live-room.svelte.ts';
  import { parseCode } from '#shared/protocol/codes.ts';
  import type { GameId } from '#shared/protocol/view.ts';
  import Arrivals from './Arrivals.svelte';

  const { game, practice }: { game: GameId; practice: Practice } = $props();
  const table = untrack(() => new PracticeTable(game, visitorName(myName.value), practice.script));
  const { platform, address } = table.visitor;
  const live = provideRoom(new LiveRoom(platform, gameEntry, { ...address, practice: true }));
  /** The room whose host is practising while they wait. */
  const waitingIn = parseCode(page.url.searchParams.get('from') ?? '');
  let hasStarted = $state(false);

  onMount(() => {
    live.client.connect();
    void table.start((move) => live.sendTap(move)).then(() => (hasStarted = true));
    return () => {
      live.client.close();
      table.close();
    };
  });
</script>

{#if hasStarted}
  <Room>
    {#snippet action()}
      <a class="button" href={waitingIn ? `/game/${waitingIn}` : `/create?game=${game}&now`}>
        {waitingIn ? 'Back to your game' : 'Play with friends'}
      </a>
    {/snippet}
    {#snippet banner()}
      {#if waitingIn}<Arrivals code={waitingIn} />{/if}
      {#if live.room.stage === 'playing'}
        <aside aria-label="Practice" aria-live="polite"><practice.Coach /></aside>
      {/if}
    {/snippet}
  </Room>
{/if}

<style>
  a {
    max-width: 32vw;
    min-height: 40px;
    padding: 0 var(--space-2);
    border-color: transparent;
    background: var(--gold);
    box-shadow: none;
    color: var(--on-gold);
    font-size: min(var(--text-small), 3.8vw);
  }

  aside {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px 1em;
    width: min(100% - var(--space-4), 44em);
    margin-inline: auto;
    padding: 0.4em 0.5em;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font-size: min(0.8125rem, 20px);
    line-height: 1.25;
    text-align: center;

    /* Two lines, so that the game stays still as the advice changes. */
    > :global(p) {
      display: block;
      flex: 1 1 16em;
      min-height: 2.5em;
      align-content: center;
    }
  }

  @media (min-width: 56rem) and (min-height: 36rem) {
    aside {
      font-size: 1.0625rem;
    }
  }
</style>
