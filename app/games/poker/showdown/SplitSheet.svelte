<!-- @component An uneven split. Whoever's share was not typed, or was typed longest ago, gets the rest. -->
<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { winningsOf, withRemainder, type Award } from '#shared/games/poker/hand/showdown.ts';
  import { sumOf } from '#shared/games/poker/sums.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { chips, pokerRoom } from '../live.ts';
  import { winnersIn } from '../table/prompt.ts';

  interface Props {
    total: number;
    /** How the pot would be paid otherwise. */
    awards: Award[];
    onagree: (ids: PlayerId[], amounts: number[]) => void;
    onclose: () => void;
  }

  const { total, awards, onagree, onclose }: Props = $props();
  const live = pokerRoom();
  const ids = $derived(winnersIn({ awards }));
  /** Oldest first. A share is null while its field is unclear. */
  let typed = $state.raw<{ id: PlayerId; share: number | null }[]>([]);
  const typedFor = (id: PlayerId): number | null | undefined => typed.find((entry) => entry.id === id)?.share;
  const over = $derived(sumOf(typed, ({ share }) => share ?? 0) - total);
  const amounts = $derived(
    typed.length > 0
      ? withRemainder(
          total,
          ids.map((id) => typedFor(id) ?? null),
        )
      : ids.map((id) => winningsOf(awards, id)),
  );

  function type(id: PlayerId, share: number | null): void {
    typed = [...typed.filter((entry) => entry.id !== id), { id, share }].slice(1 - ids.length);
  }

  function agree(event: SubmitEvent): void {
    event.preventDefault();
    onagree(ids, amounts);
  }
</script>

<Sheet title="Split {chips(total)}" {onclose}>
  <form class="stack" onsubmit={agree}>
    {#each ids as id, index (id)}
      <AmountField
        label={live.nameOf(id)}
        min={0}
        max={total}
        bind:value={
          () => (typedFor(id) === null ? null : Math.max(0, amounts[index] ?? 0)), (share) => type(id, share)
        }
      />
    {/each}
    <p class={over > 0 ? 'error' : 'hint'} role="status">
      {over > 0 ? `That is ${chips(over)} more than there is.` : 'Type a share, and the rest is filled in.'}
    </p>
    <button class="button primary" disabled={over > 0}>Use this split</button>
  </form>
</Sheet>
