<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { awardProblem, type Award } from '#shared/games/poker/hand/showdown.ts';
  import { sum } from '#shared/games/poker/sums.ts';
  import { chips, pokerRoom } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';

  interface Props {
    award: Award;
    onagree: (amounts: number[]) => void;
    onclose: () => void;
  }

  const { award, onagree, onclose }: Props = $props();
  const live = pokerRoom();
  const shares = $state<{ chips: number | null }[]>(untrack(() => award.amounts.map((chips) => ({ chips }))));
  const amounts = $derived(shares.map((share) => share.chips ?? 0));
  const left = $derived(award.amount - sum(amounts));
  const problem = $derived(awardProblem({ ...award, id: award.potId }, award.winnerPlayerIds, amounts));

  function agree(event: SubmitEvent): void {
    event.preventDefault();
    onagree(amounts);
  }
</script>

<Sheet title="Split {chips(award.amount)}" {onclose}>
  <form class="stack" onsubmit={agree}>
    {#each shares as share, index (share)}
      <AmountField
        label={live.nameOf(award.winnerPlayerIds[index] ?? null)}
        min={0}
        bind:value={share.chips}
      />
    {/each}
    <p class={{ error: problem }} role="status">
      {#if left === 0}That adds up.{:else}{chips(Math.abs(left))}
        {left > 0 ? 'still to give out' : 'too many'}.{/if}
    </p>
    <button class="button primary" disabled={problem !== null}>Use this split</button>
  </form>
</Sheet>
