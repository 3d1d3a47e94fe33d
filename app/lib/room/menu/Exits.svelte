<script lang="ts">
  import { forgetRoom } from '#app/lib/phone/recent.ts';
  import { list } from '#app/lib/text/formats.ts';
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import { goHome } from '../frame/go-home.ts';
  import { isHeldBack } from '../people/probation.ts';
  import { costOfLeaving } from '../people/remove-player.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import SendButton from '../../ui/SendButton.svelte';

  const live = liveRoom();

  async function giveUpSeat(): Promise<void> {
    if (isHeldBack(live)) return;
    const moment = live.room.revision;
    const { playerId, hosting } = live.room.you;
    const newHostId = hosting?.heirId ?? undefined;
    const heir = live.nameOf(newHostId ?? null);
    const becomesHost = live.isAway(newHostId ?? '')
      ? `${heir}, who is away, becomes the host.`
      : `${heir} becomes the host.`;
    const hostingNext = newHostId ? becomesHost : 'Nobody else can take over, so you stay the host.';
    const handedOn = live.room.people
      .filter(({ playedBy, hasPhone, gone }) => playedBy === playerId && !hasPhone && !gone)
      .map(({ id }) => live.nameOf(id));
    const detail = [
      await costOfLeaving(live, playerId ?? ''),
      hosting && hostingNext,
      handedOn.length > 0 &&
        `${live.nameOf(newHostId ?? live.room.ownerId)} then plays for ${list(handedOn)}.`,
      'The game goes on without you. You can join again with the same code.',
    ]
      .filter(Boolean)
      .join(' ');
    if (!(await confirm({ title: 'Give up your seat?', detail, action: 'Give up my seat' }))) return;
    if ((await live.send('player_leave', { newHostId }, { moment })).success) await goHome();
  }

  async function deleteGame(): Promise<void> {
    if (isHeldBack(live)) return;
    const detail = 'Every board, score and ledger in it is erased for everyone. This cannot be undone.';
    if (!(await confirm({ title: 'Delete this game?', detail, action: 'Delete' }))) return;
    const code = live.room.id;
    if (!(await live.send('delete_room', {})).success || live.isLocal) return;
    await goHome();
    forgetRoom(code);
  }
</script>

<div class="row">
  {#if live.seatId !== null && !live.isLocal}
    <SendButton class="button quiet danger grow" send={giveUpSeat}>Give up my seat</SendButton>
  {/if}
  {#if live.room.you.isHost}
    <SendButton class="button quiet danger grow" send={deleteGame}>Delete this game</SendButton>
  {/if}
</div>
