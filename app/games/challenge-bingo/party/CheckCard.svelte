<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { MOST_CARDS } from '#shared/games/challenge-bingo/cards.ts';
  import CardNumber from '../cards/CardNumber.svelte';
  import { challengeRoom } from '../live.ts';
  import { cardName } from '../prizes.ts';
  import ShownBoard from './ShownBoard.svelte';
  import { verdictWords } from './verdict.ts';

  const live = challengeRoom();
  let isOpen = $state(false);
  let number = $state<number | null>(null);
  const checked = $derived(live.room.paper?.checked);

  function check(event: SubmitEvent): void {
    event.preventDefault();
    // Puts the keyboard away, which would cover the card.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    void live.send('check_card', { number });
  }

  function open(): void {
    isOpen = true;
    number = checked && checked.verdict !== 'has-won' ? checked.number : null;
  }

  function close(): void {
    isOpen = false;
    if (checked && checked.verdict !== 'has-won') void live.send('check_card', { number: null });
  }

  async function award(card: number): Promise<void> {
    if ((await live.send('award_card', { number: card })).success) isOpen = false;
  }
</script>

<button class="button" onclick={open}>Check a card</button>

{#if isOpen}
  <Sheet title="Check a paper card" onclose={close}>
    <form class="row" onsubmit={check}>
      <CardNumber max={MOST_CARDS} bind:value={number} />
      <button class="button" aria-busy={live.isSending('check_card')}>Check</button>
    </form>
    {#if checked && checked.number === number}
      <p role="status"><b>{verdictWords(live, checked)}</b></p>
      <div class="board"><ShownBoard board={checked.board} label={cardName(checked.number)} /></div>
      {#if checked.verdict === 'wins' || checked.verdict === 'unchecked'}
        <SendButton class="button primary" send={() => award(checked.number)}>
          {live.room.result ? 'Give it a share of the prize' : 'Give it the prize'}
        </SendButton>
      {/if}
    {/if}
  </Sheet>
{/if}

<style>
  form {
    align-items: flex-end;
  }

  .board {
    flex: none;
    height: 320px;
    padding: var(--space-1);
    border-radius: var(--radius-small);
    background: var(--wood);
    color: var(--on-material);
  }
</style>
