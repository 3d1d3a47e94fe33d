<!-- @component Every line that was read. A tap leaves one out, or brings it back. -->
<script lang="ts">
  import { isFreeLine } from '../reader/keywords.ts';
  import type { Entry } from '../reader/preview.ts';
  import { difficultyName, whyLeftOut } from './words.ts';

  const { entries, ontap }: { entries: Entry[]; ontap: (entry: Entry) => void } = $props();
</script>

<ul class="list" aria-label="Preview">
  {#each entries as entry (entry.key)}
    <li>
      <label class="row grow">
        <input type="checkbox" checked={!entry.leftOut} onchange={() => ontap(entry)} />
        <span class="grow">
          {#if entry.leftOut}
            <s dir="auto">{entry.text}</s>
            <small class="hint">{whyLeftOut(entry.leftOut)}</small>
          {:else}
            <span dir="auto">{entry.text}</span>
            {#if entry.unknownLevel}
              <small class="hint">“{entry.unknownLevel}” is not easy, medium or hard</small>
            {/if}
          {/if}
        </span>
        {#if isFreeLine(entry.text)}
          <span class="tag free">Free centre</span>
        {:else if entry.difficulty}
          <span class="tag">{difficultyName(entry.difficulty)}</span>
        {/if}
      </label>
    </li>
  {/each}
</ul>

<style>
  li {
    padding-block: 0;
  }

  label {
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    min-height: var(--tap);
    padding-block: var(--space-1);
    cursor: pointer;
  }

  label > .grow {
    flex-basis: 6rem;
    overflow: hidden;
  }

  .grow > .grow > * {
    display: block;
  }

  s {
    color: var(--soft-ink);
  }

  .free {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
