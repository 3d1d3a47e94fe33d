<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { winnersOf } from '../bingo/headline.ts';
  import Result from '../bingo/Result.svelte';
  import AllCards from './AllCards.svelte';
  import { numberRoom } from './live.ts';

  const { result }: ComponentProps<typeof AllCards> = $props();
  const live = numberRoom();
</script>

<Result
  winners={winnersOf(live, result.winnerIds)}
  note={result.reason === 'forfeit' ? 'Everyone else left.' : ''}
>
  <AllCards {result} />
</Result>
