<!-- @component What the table is waiting for, and what to do with the real cards. Sized in em. -->
<script lang="ts">
  import { freshOutcome, playerOnTurn, pokerRoom } from '../live.ts';
  import { peopleWithin } from './names.svelte.ts';
  import { promptFor, winnersIn } from './prompt.ts';
  import type { SeatQuestion } from './question.ts';

  const NAME_EMS = { alone: 7.5, inList: 6 };

  const { question = null }: { question?: SeatQuestion | null } = $props();
  const live = pokerRoom();
  const isSplit = $derived(winnersIn(freshOutcome(live)).length > 1);
  const people = peopleWithin(live, () => (isSplit ? NAME_EMS.inList : NAME_EMS.alone));
  const { headline, detail, instruction } = $derived(promptFor(live, people()));
  const mine = $derived((playerOnTurn(live)?.id ?? '') in live.room.you.seats);
  const title = $derived(question?.title ?? headline);
</script>

<div class={{ mine, question }} aria-live="polite" aria-atomic="true">
  <p>
    {#if question?.hint}
      {question.hint}
    {:else}
      {#if detail}<span>{detail}</span>{/if}
      {#if instruction}<span class="instruction">{instruction}</span>{/if}
    {/if}
  </p>
  <h2 class={{ long: title.length > 26 }}>{title}</h2>
</div>

<style>
  div {
    padding: 0.25em 0.3em 0.2em;
    border-radius: 0.9em;
    text-align: center;
    transition: background var(--quick);
  }

  .mine {
    background: var(--gold);
    color: var(--on-gold);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.5em;
    min-height: 1.35em;
    font-size: 0.9375em;
    font-weight: 600;
  }

  /* The seats are being tapped, so the table keeps its size as these words change. */
  .question p {
    align-items: end;
    min-height: 2.7em;
  }

  h2 {
    min-height: 1.25em;
    font-size: 1.5em;
    line-height: 1.25;
  }

  @media (width < 25rem) {
    h2 {
      font-size: 1.3em;
    }
  }

  @media (orientation: landscape) and (height < 30rem) {
    h2 {
      font-size: 1.15em;
    }
  }

  h2.long {
    min-height: 1.55em;
    font-size: 1.05em;
  }
</style>
