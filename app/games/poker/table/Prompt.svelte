<!-- @component What the table is waiting for, and what to do with the real cards. Sized in em. -->
<script lang="ts">
  import { playerOnTurn, pokerRoom } from '../live.ts';
  import { promptFor } from './prompt.ts';

  const live = pokerRoom();
  const { before, name, after, detail } = $derived(promptFor(live));
  const mine = $derived((playerOnTurn(live)?.id ?? '') in live.room.you.seats);
</script>

<div class={{ mine }} aria-live="polite" aria-atomic="true">
  <p class={['one-line', { instruction: detail === live.room.instruction }]}>{detail}</p>
  <h2>
    {before}{#if name}<span class="one-line">{name}</span>{/if}{after}
  </h2>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding: 0.25em 0.5em 0.2em;
    border-radius: 0.9em;
    transition: background var(--quick);
  }

  .mine {
    background: var(--gold);
    color: var(--on-gold);
  }

  p {
    max-width: 100%;

    font-size: 0.9375em;
    font-weight: 600;
  }

  h2 {
    display: flex;
    max-width: 100%;
    font-size: 1.5em;
    line-height: 1.25;
    white-space: pre;
  }

  @container play (width < 17rem) {
    h2,
    .one-line {
      display: block;
      text-align: center;
      white-space: normal;
    }
  }
</style>
