<!-- @component Which game a TV is to show. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import CodePad from './CodePad.svelte';

  /** A code that led nowhere, why, and how to try it again. */
  const {
    tried = '',
    error = '',
    onretry,
  }: { tried?: string; error?: string; onretry?: () => void } = $props();
  let isShort = $state(false);

  function enter(code: string | null): void {
    isShort = code === null;
    if (code === tried) onretry?.();
    else if (code) void goto(`/game/${code}/table`);
  }
</script>

<CodePad
  title="Show a game on this screen"
  label={isShort
    ? 'A code has six letters. Enter all of them.'
    : 'Enter the code that the players’ phones show.'}
  {tried}
  {error}
  onenter={enter}
/>
