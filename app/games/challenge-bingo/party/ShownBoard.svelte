<!-- @component Somebody's board, to be looked at. It fills the box it is given. -->
<script lang="ts">
  import { closestWin, toGo } from '#shared/games/bingo/lines.ts';
  import type { BoardView } from '#shared/games/challenge-bingo/views/types.ts';
  import Board from '../board/Board.svelte';
  import { challengeRoom, challengeText, waysIn } from '../live.ts';
  import { counted, patternIn } from '../prizes.ts';

  const { board, label }: { board: BoardView; label: string } = $props();
  const live = challengeRoom();
  const marked = $derived(counted(board));
  const pattern = $derived(patternIn(live));
  const squares = $derived(
    board.challenges.map((challenge, place) => ({
      challenge: challengeText(live, challenge),
      marked: marked[place] ?? false,
      free: !challenge,
    })),
  );
</script>

<Board
  {squares}
  {label}
  balls={waysIn(live).balls}
  winning={toGo(marked, pattern) === 0 ? closestWin(marked, pattern) : []}
/>
