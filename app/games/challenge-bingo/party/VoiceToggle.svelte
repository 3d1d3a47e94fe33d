<script lang="ts">
  import SpokenCalls from '../../bingo/SpokenCalls.svelte';
  import { challengeRoom } from '../live.ts';
  import { speaks, spokenCalls } from './voice.ts';

  const live = challengeRoom();
</script>

<SpokenCalls isOn={speaks(live)} onchange={(isOn) => (spokenCalls.value = isOn)} />
