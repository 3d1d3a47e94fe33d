<!-- @component Numbered steps, for a game's how-to-play. -->
<script lang="ts">
  const { steps }: { steps: string[] } = $props();
</script>

<!-- They never change, so a browser may translate them. -->
<ol class="stack" translate="yes">
  {#each steps as step, index (step)}
    <li><b aria-hidden="true">{index + 1}</b>{step}</li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    gap: var(--space-3);
  }

  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: var(--radius-small);
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
