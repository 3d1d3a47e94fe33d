<!-- @component The hand and its blinds, or the pots once there are several. Sized in em. -->
<script lang="ts">
  import { describeBlinds } from '#shared/games/poker/tournament/clock.ts';
  import { chips, pokerRoom } from '../live.ts';

  const live = pokerRoom();
  const { handNumber, handId, blinds, settings, pots } = $derived(live.room);
  const [main, ...sides] = $derived(pots.map(({ amount }) => chips(amount)));
</script>

<p class="centred">
  {#if sides.length > 0}
    <b>Main pot {main} · Side {sides.length > 1 ? 'pots' : 'pot'} {sides.join(' · ')}</b>
  {:else}
    {handId ? 'Hand' : 'Next: hand'}
    {handNumber}
    · Blinds {describeBlinds(blinds, chips)}
    {#if settings.potLimit}· Pot-limit{/if}
  {/if}
</p>

<style>
  p {
    color: var(--soft-on-material);
    font-size: 0.8125em;
  }

  b {
    color: var(--gold);
  }
</style>
