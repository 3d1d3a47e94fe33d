<!-- @component Tells a host who is alone in the lobby how others get in, and what to do meanwhile. -->
<script lang="ts">
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const { id, game, people, you } = $derived(live.room);
  const isAlone = $derived(you.isHost && people.every((person) => person.id === you.playerId || person.gone));
</script>

{#if isAlone && !live.isLocal && !live.isPractice}
  <p class="centred">
    Friends scan the QR code to join.
    <a href="/practice?game={game}&from={id}">Practise against bots while you wait</a>
  </p>
{/if}

<style>
  p {
    font-size: min(var(--text-small), 18px);
  }

  a {
    display: block;
    padding-block: var(--space-1);
    color: inherit;
    font-weight: 700;
  }
</style>
