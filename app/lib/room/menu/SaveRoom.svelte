<!-- @component Saves the room as a file, or takes a game on this device online. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { fetchRoomFile, openAsRoom } from '#app/lib/phone/room-files.ts';
  import { download } from '#app/lib/ui/download.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import type { Problem, WordedProblem } from '#shared/protocol/refusal.ts';
  import { withoutAsking } from '../frame/go-home.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const localFiles = (): Promise<typeof import('#app/lib/local/local-file.ts')> =>
    import('#app/lib/local/local-file.ts');
  let problem = $state.raw<Problem | WordedProblem | null>(null);

  async function save(): Promise<void> {
    const reply = live.isLocal ? (await localFiles()).localRoomFile() : await fetchRoomFile(live.room.id);
    problem = reply.error ?? null;
    if (reply.error) return;
    const name = `tableside-${live.room.game}-${new Date().toLocaleDateString('sv')}.jsonl.gz`;
    download(new File([reply.file], name, { type: 'application/gzip' }));
  }

  async function goOnline(): Promise<void> {
    const { localRoomFile, eraseLocalRoom } = await localFiles();
    const { revision } = live.room;
    const saved = localRoomFile();
    const reply = saved.error ? saved : await openAsRoom(saved.file);
    problem = reply.error ?? null;
    // Play went on while the file was on its way, so the room that it made is out of date.
    if (reply.error || live.room.revision !== revision) return;
    await withoutAsking(() => goto(`/game/${reply.roomId}`, { replaceState: true }));
    eraseLocalRoom();
  }
</script>

{#if live.isLocal}
  <p>
    With a signal, this game can move to a room of its own. Friends then scan in and take over their seats.
  </p>
  <SendButton class="button primary" send={goOnline}>Take this game online</SendButton>
{/if}
<p>
  A file holds the players, scores, ledgers and log. Open it from the home screen of any Tableside, as a new
  room. Whoever opens it is the host, and the others ask for their seats.
</p>
<SendButton class={['button', { primary: !live.isLocal }]} send={save}>Save as a file</SendButton>
{#if problem}<p class="error" role="alert">{live.explain(problem)}</p>{/if}
