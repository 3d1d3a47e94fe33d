<!-- @component Speaks each call. It outlasts the board, since a call can end the round. -->
<script lang="ts">
  import { speakCalls } from '../../bingo/speech.svelte.ts';
  import { challengeRoom, challengeText } from '../live.ts';
  import { speaks } from './voice.ts';

  const live = challengeRoom();
  const call = $derived(live.room.calls?.latest[0]);

  speakCalls(
    () => call && challengeText(live, call),
    () => speaks(live),
  );
</script>
