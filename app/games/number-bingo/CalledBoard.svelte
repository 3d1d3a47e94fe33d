<!-- @component 1 to 25 in order with the calls crossed off, for those who have no card. -->
<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import { NUMBERS } from '#shared/games/number-bingo/card.ts';
  import { numberRoom } from './live.ts';
  import PaperCard from './PaperCard.svelte';

  const live = numberRoom();
  const called = $derived(live.room.calledNumbers);
</script>

<PaperCard label={plural(called.length, ['# number called', '# numbers called'])} card={NUMBERS} {called} />
