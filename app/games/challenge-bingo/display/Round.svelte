<!-- @component A round on a TV: the call or the latest marks, beside who is closest. -->
<script lang="ts">
  import { isParty } from '#shared/games/bingo/seating.ts';
  import { challengeRoom } from '../live.ts';
  import Progress from '../Progress.svelte';
  import Caller from './Caller.svelte';
  import Marks from './Marks.svelte';

  const FEW = 4;

  const live = challengeRoom();
  const { calls, seated, players } = $derived(live.room);
  const size = $derived(isParty(live.room) ? 'party' : players.length > FEW ? 'many' : 'few');
</script>

<div class={['round', { called: calls }]}>
  {#if calls}
    <Caller {calls} />
  {:else if seated.length > 0}
    <section>
      <h2>Just marked</h2>
      <Marks />
    </section>
  {:else}
    <section><h2 class="paper">Mark your cards, and shout “Bingo!”</h2></section>
  {/if}
  {#if seated.length > 0}
    <section class="closest">
      <h2>Who is closest</h2>
      {#key size}<div class={size}><Progress /></div>{/key}
    </section>
  {/if}
</div>

<style>
  .round {
    display: flex;
    flex: 1;
    gap: 0.8rem 1.6rem;
    min-height: 0;
  }

  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
  }

  h2 {
    font-size: 1.4rem;
    text-align: center;
  }

  .paper {
    margin: auto;
    font-size: 4rem;
  }

  .closest {
    --player-width: 100%;
    flex: 0 0 44%;
  }

  .closest div {
    margin-block: auto;
    font-size: 1.6rem;
  }

  .few :global(.pips) {
    font-size: 1.7em;
  }

  .closest .party {
    font-size: 1.3rem;
  }

  .closest .many {
    --player-width: 40%;
    font-size: min(1.6rem, 2.8vw);
  }

  .called .closest {
    flex-basis: 24%;

    h2 {
      font-size: 1rem;
    }

    div {
      --player-width: 100%;
      font-size: 1.2rem;
    }

    .many {
      font-size: 0.82rem;
    }
  }

  @media (orientation: portrait) {
    .round {
      flex-direction: column;
    }

    .closest,
    .called .closest {
      flex: none;

      div {
        --player-width: 40%;
      }
    }

    .closest .many {
      font-size: 1.5rem;
    }
  }
</style>
