<!-- @component My card before the start: shuffle it, or lay it out by tapping squares in order. -->
<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { NUMBERS, type Card } from '#shared/games/number-bingo/card.ts';
  import SecretCard from './SecretCard.svelte';
  import { numberRoom } from './live.ts';
  import PaperCard from './PaperCard.svelte';

  const live = numberRoom();
  const unsent = $derived(live.sending('lay_out_card').findLast(({ as }) => as === live.actingFor));
  const card = $derived(unsent?.payload.card ?? live.seat?.card ?? []);
  const next = $derived(NUMBERS.find((number) => !card.includes(number)));

  function layOut(laid: Card): void {
    void live.send('lay_out_card', { card: laid }, { as: live.actingFor, key: `card:${live.seatId}` });
  }

  /** Tapping a square that is filled frees its number again. */
  function place(square: number): void {
    layOut(card.with(square, card[square] === null ? (next ?? null) : null));
  }
</script>

<section class="card stack">
  <h2 aria-live="polite">{next ? `Tap a square for ${next}` : 'Your card'}</h2>
  <SecretCard>
    <PaperCard label="Your card" {card} canPick={() => next !== undefined} onpick={place} />
  </SecretCard>
  {#if next}<p class="hint">Whatever is left at the start is filled at random.</p>{/if}
  <div class="row">
    <SendButton class="button grow" send={() => live.send('shuffle_card', {}, { as: live.actingFor })}>
      Shuffle
    </SendButton>
    <button class="button grow" onclick={() => layOut(NUMBERS.map(() => null))}>Lay it out</button>
  </div>
</section>

<style>
  h2 {
    font-size: 1.125rem;
  }
</style>
