<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import AskForCode from '#app/lib/room/display/AskForCode.svelte';
  import { explain } from '#app/lib/text/say.svelte.ts';
  import { parseCode } from '#shared/protocol/codes.ts';
  import { GAME_NOT_FOUND } from '#shared/protocol/refusal.ts';

  const typed = page.params.code ?? '';
  const code = parseCode(typed);

  // Not in a `load`, which would add to every first load.
  onMount(() => void (code && goto(`/game/${code}/table${page.url.search}`, { replaceState: true })));
</script>

{#if !code}<AskForCode tried={typed} error={typed && explain(GAME_NOT_FOUND)} />{/if}
