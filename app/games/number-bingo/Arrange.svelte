<!-- @component Lays out my card before the start. Any number can be moved, and an empty square takes the next one. -->
<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { GUARD_MS } from '#app/lib/ui/tap-guard.ts';
  import { filled, NUMBERS, type Card } from '#shared/games/number-bingo/card.ts';
  import { secureRandom } from '#shared/random.ts';
  import SecretCard from './SecretCard.svelte';
  import { numberRoom } from './live.ts';
  import PaperCard from './PaperCard.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const live = numberRoom();
  const unsent = $derived(live.sending('lay_out_card').findLast(({ as }) => as === live.actingFor));
  const card = $derived(unsent?.payload.card ?? live.seat?.card ?? []);
  const next = $derived(NUMBERS.find((number) => !card.includes(number)));
  let picked = $state<number | null>(null);
  let lastTap = { square: -1, at: 0 };

  function layOut(laid: Card): void {
    picked = null;
    void live.send('lay_out_card', { card: laid }, { as: live.actingFor, key: `card:${live.seatId}` });
  }

  function tap(square: number): void {
    // The second half of a double tap would pick up what the first put down.
    if (square === lastTap.square && performance.now() < lastTap.at + GUARD_MS) return;
    lastTap = { square, at: performance.now() };
    const there = card[square] ?? null;
    if (picked === null && there === null) layOut(card.with(square, next ?? null));
    else if (picked === null) picked = there;
    else if (picked === there) picked = null;
    else layOut(card.map((number) => (number === picked ? there : number)).with(square, picked));
  }

  function shuffle(): Promise<unknown> {
    picked = null;
    return live.send('shuffle_card', {}, { as: live.actingFor });
  }

  /** An unfinished card would tell the host to wait. */
  function finish(): void {
    if (next && !live.cover) layOut(filled(card, secureRandom));
    onclose();
  }

  const prompt = $derived.by(() => {
    if (picked !== null) return `Tap where ${picked} goes`;
    return next ? `Tap a square for ${next}` : 'Tap a number to move it';
  });
</script>

<Sheet title="Your card" {onclose}>
  <div class="arrange">
    <div class="fit">
      <SecretCard>
        <PaperCard label="Your card" {card} {picked} canPick={() => true} onpick={tap} />
      </SecretCard>
    </div>
    <div class="stack">
      <h3 class="centred" aria-live="polite">{prompt}</h3>
      <div class="row">
        <SendButton class="button" disabled={Boolean(live.cover)} send={shuffle}>Shuffle</SendButton>
        <button class="button" disabled={Boolean(live.cover)} onclick={() => layOut(NUMBERS.map(() => null))}>
          Clear
        </button>
        <button class="button primary" onclick={finish}>Done</button>
      </div>
      <p class="hint centred">Squares left empty are filled at random.</p>
    </div>
  </div>
</Sheet>

<style>
  .arrange {
    --gap: var(--space-2);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  .fit {
    width: min(100%, max(230px, 36dvh, (100dvh - 17rem) / 1.12));
    margin-inline: auto;
  }

  /* Two lines' room, since a sheet that grew would move the card. */
  h3 {
    display: grid;
    place-items: center;
    min-height: 2.2em;
    font-size: min(1.125rem, 7vmin);
    line-height: 1.1;
  }

  .row {
    flex-wrap: wrap;
    align-items: stretch;

    & > :global(*) {
      flex: auto;
      padding-inline: var(--space-2);
    }
  }

  @media (orientation: landscape) and (max-height: 32rem) {
    .arrange {
      grid-template-columns: min(55%, (94dvh - 88px) / 1.12) minmax(0, 1fr);
      align-items: start;
      gap: var(--space-3);
    }

    .fit {
      width: 100%;
    }
  }
</style>
