<script lang="ts">
  import { limitName } from '#shared/games/poker/variants/names.ts';
  import { LIMITS, type Limit } from '#shared/games/poker/variants/variants.ts';
  import { pokerRoom } from '../live.ts';

  let { limit = $bindable(), label }: { limit: Limit; label: string } = $props();
  const live = pokerRoom();
</script>

<select class="input" aria-label={label} bind:value={limit}>
  {#each LIMITS as value (value)}<option {value}>{live.say(limitName(value))}</option>{/each}
</select>
