<!-- @component The stakes that no-limit hold'em has no use for. Left alone, they follow the blinds. -->
<script lang="ts">
  import type { Settings } from '#shared/games/poker/state.ts';
  import AmountField from '../forms/AmountField.svelte';
  import Pairs from '../forms/Pairs.svelte';
  import { pokerRoom } from '../live.ts';
  import type { Changes } from '../setup/draft.ts';

  const STAKES = [
    ['smallBet', 'Small bet'],
    ['bigBet', 'Big bet'],
    ['bringIn', 'Bring-in'],
    ['studAnte', 'Ante with no blinds'],
    ['bombAnte', 'Bomb pot ante'],
  ] as const;
  const CAPS = [3, 4, 5];

  let { changes = $bindable() }: { changes: Changes } = $props();
  const live = pokerRoom();
  const { settings, usualStakes, tournament } = $derived(live.room);
  const shown = <Key extends keyof Settings>(key: Key, usual: Settings[Key]): Changes[Key] =>
    key in changes ? changes[key] : (usual as Changes[Key]);
  const isOwn = $derived(STAKES.some(([key]) => settings[key] !== null));

  function followBlinds(): void {
    changes = {};
    void live.send('owner_update_config', Object.fromEntries(STAKES.map(([key]) => [key, null])));
  }
</script>

<details>
  <summary>Bet sizes and antes</summary>
  <div class="stack">
    <p class="hint">
      {tournament
        ? 'In a tournament they follow the level.'
        : 'They follow the blinds until you change them. The two bets and the cap are for fixed limit.'}
    </p>
    <Pairs>
      {#each tournament ? [] : STAKES as [key, label] (key)}
        <AmountField
          {label}
          min={key === 'studAnte' ? 0 : 1}
          bind:value={() => shown(key, usualStakes[key]) ?? null, (to) => (changes[key] = to)}
        />
      {/each}
      <label class="field">
        <span>Most bets in a round</span>
        <select class="input" bind:value={() => shown('cap', settings.cap), (cap) => (changes.cap = cap)}>
          {#each new Set([...CAPS, settings.cap ?? 4]) as cap (cap)}<option value={cap}>{cap}</option>{/each}
          <option value={null}>No cap</option>
        </select>
      </label>
    </Pairs>
    {#if isOwn}<button type="button" class="button" onclick={followBlinds}>
        Follow the blinds again
      </button>{/if}
  </div>
</details>

<style>
  summary {
    padding-block: var(--space-3);
    font-weight: 700;
  }
</style>
