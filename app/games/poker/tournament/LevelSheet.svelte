<!-- @component Edits one level or break of a schedule that has yet to be saved. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { levelNumber, type Level } from '#shared/games/poker/tournament/clock.ts';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import { plainCopy } from '#shared/rules/plain-copy.ts';
  import AmountField from '../forms/AmountField.svelte';
  import Pairs from '../forms/Pairs.svelte';

  interface Props {
    levels: Level[];
    index: number;
    onchange: (levels: Level[]) => void;
    onclose: () => void;
  }

  const { levels, index, onchange, onclose }: Props = $props();
  const original = untrack(() => levels[index]);
  // The form is only sent once every field holds a number.
  const level = $state({ ...original } as Level);
  const isLast = $derived(index === levels.length - 1);
  const isFull = $derived(levels.length >= POKER_LIMITS.levels);
  const without = $derived(levels.toSpliced(index, 1));

  function finish(edited: Level[]): void {
    onchange(edited);
    onclose();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const edited = plainCopy(level);
    const additions: Record<string, Level> = { level: { ...edited }, break: { kind: 'break', minutes: 10 } };
    const added = additions[event.submitter?.dataset.adds ?? ''];
    finish(levels.toSpliced(index, 1, edited, ...(added ? [added] : [])));
  }
</script>

<Sheet title={level.kind === 'blinds' ? `Level ${levelNumber(levels, index)}` : 'Break'} {onclose}>
  <form class="stack" onsubmit={submit}>
    <Pairs>
      {#if level.kind === 'blinds'}
        <AmountField decimals={0} label="Small blind" bind:value={level.smallBlind} />
        <AmountField decimals={0} label="Big blind" min={level.smallBlind ?? 1} bind:value={level.bigBlind} />
        <AmountField decimals={0} label="Ante" min={0} bind:value={level.ante} />
        <AmountField decimals={0} label="Big-blind ante" min={0} bind:value={level.bigBlindAnte} />
      {/if}
      <AmountField decimals={0} label="Minutes" max={POKER_LIMITS.levelMinutes} bind:value={level.minutes} />
    </Pairs>
    <button class="button primary">Done</button>
    <Pairs>
      {#if level.kind === 'blinds' && !isFull}
        <button class="button" data-adds="level">Repeat this level</button>
        {#if !isLast}<button class="button" data-adds="break">Add a break after</button>{/if}
      {/if}
    </Pairs>
    {#if without[0]?.kind === 'blinds' && without.at(-1)?.kind === 'blinds'}
      <button type="button" class="button quiet danger" onclick={() => finish(without)}>Remove</button>
    {/if}
  </form>
</Sheet>
