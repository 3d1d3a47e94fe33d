<!-- @component The room will not have this phone: why, and what can be done about it. -->
<script lang="ts">
  import { updates } from '#app/lib/phone/updates.svelte.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import type { Problem, WordedProblem } from '#shared/protocol/refusal.ts';
  import NotFound from './NotFound.svelte';
  import { explain } from '#app/lib/text/say.svelte.ts';

  const { problem }: { problem: Problem | WordedProblem } = $props();
</script>

{#if problem.code === 'UPDATE_REQUIRED'}
  <Page title="Time to update">
    <p class="card" role="alert">{explain(problem)} Your seat and your taps are kept.</p>
    <span class="grow"></span>
    <button class="button primary" onclick={() => updates.apply()}>Update</button>
  </Page>
{:else if problem.code === 'ROOM_LOCKED'}
  <Loaded from={import('./Locked.svelte')}>
    {#snippet children({ default: Locked })}<Locked {problem} />{/snippet}
  </Loaded>
{:else}
  <NotFound
    message={explain(problem)}
    onretry={problem.code === 'REMOVED' ? () => location.reload() : undefined}
  />
{/if}
