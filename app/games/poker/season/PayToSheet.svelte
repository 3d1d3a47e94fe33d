<script lang="ts">
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import { actingAs } from '../rebuys/acting-as.ts';
  import TextForm from './TextForm.svelte';

  const { playerId, onclose }: { playerId: PlayerId; onclose: () => void } = $props();
  const live = pokerRoom();
</script>

<TextForm
  title="How to pay {live.nameOf(playerId)}"
  label="An account, a number or an https link"
  hint="Whoever owes you can see and copy this, and it is in any file that the host saves. The app moves no money. Leave it empty to remove it."
  saved={live.room.you.seats[playerId]?.payTo[playerId] ?? ''}
  maxlength={POKER_LIMITS.payToCharacters}
  send={(text, options) => live.send('set_pay_to', { text }, { ...options, ...actingAs(live, playerId) })}
  {onclose}
/>
