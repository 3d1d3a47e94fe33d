<!-- @component The log's steps to pick from, or the one picked and all that undoing it reverses. -->
<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import { timeOfDay } from '#app/lib/time-of-day.ts';
  import { History } from '#app/lib/room/state/history.svelte.ts';
  import { reversedBy, type Reversal } from '#shared/games/poker/undo/reversed.ts';
  import { pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';
  import Earlier from '../forms/Earlier.svelte';
  import { describeReversal } from './words.ts';

  interface Props {
    target: string | null;
    isUndoing: boolean;
    undo: (eventId: string, reversal: Reversal) => Promise<void>;
  }

  let { target = $bindable(), isUndoing, undo }: Props = $props();
  const live = pokerRoom();
  const history = new History(live);
  const steps = $derived(history.entries.filter(({ undoable }) => undoable));
  const later = $derived(steps.findIndex(({ eventId }) => eventId === target));
  const step = $derived(steps[later]);

  $effect(() => {
    const oldest = Number(history.entries.at(-1)?.eventId ?? Infinity);
    if (!history.isLoading && oldest > Number(target ?? live.room.lastStep?.eventId)) void history.loadMore();
  });
</script>

{#if step}
  {const reversal = $derived(reversedBy(history.entries, step.eventId))}
  {const losses = $derived(describeReversal(live, reversal))}
  <div class="card stack">
    <p><b>{live.sayEntry(step)}</b></p>
    {#if later > 0}
      <details>
        <summary>{plural(later, ['And the step since', 'And the # steps since'])}</summary>
        <ul class="hint">
          {#each steps.slice(0, later).toReversed() as { eventId, facts, lines } (eventId)}<li>
              {live.say(facts[0], lines[0])}
            </li>{/each}
        </ul>
      </details>
    {/if}
    {#if losses.length > 0}
      <h3 class="error">This takes back:</h3>
      <ul>
        {#each losses as loss, index (index)}<li>{loss}</li>{/each}
      </ul>
    {/if}
  </div>
  <TableButton
    class="primary"
    meaning={step.eventId}
    busy={isUndoing}
    send={() => undo(step.eventId, reversal)}
  >
    {plural(later + 1, ['Undo', 'Undo # steps'])}
  </TableButton>
  <button class="button" onclick={() => (target = null)}>Go further back</button>
{:else}
  {#if steps.length > 0}
    <ol class="card list">
      {#each steps as entry (entry.eventId)}
        <li>
          <button class="row grow wraps" onclick={() => (target = entry.eventId)}>
            <span class="grow">{live.sayEntry(entry)}</span><time class="hint">
              {timeOfDay.format(entry.at)}
            </time>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
  <Earlier pages={history} empty={steps.length === 0 && 'There is nothing to undo.'} />
{/if}

<style>
  ol {
    padding-block: var(--space-1);
  }

  ol button {
    min-height: 40px;
    text-align: start;
  }

  .wraps > .grow {
    flex-basis: 9em;
  }

  summary {
    padding-block: var(--space-2);
  }

  time {
    white-space: nowrap;
  }
</style>
