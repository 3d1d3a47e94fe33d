<!-- @component The hand and its blinds, or the pots once there are several. Sized in em. -->
<script lang="ts">
  import { chips, pokerRoom } from '../live.ts';
  import { describeBlinds, potTitle } from './words.ts';

  const live = pokerRoom();
  const { handNumber, handId, blinds, settings, pots } = $derived(live.room);
</script>

<p class="centred">
  {#if pots.length > 1}
    <b>{pots.map(({ amount }, index) => `${potTitle(index, pots.length)} ${chips(amount)}`).join(' · ')}</b>
  {:else}
    {[
      handId ? `Hand ${handNumber}` : `Next: hand ${handNumber}`,
      `Blinds ${describeBlinds(blinds)}`,
      ...(settings.potLimit ? ['Pot-limit'] : []),
    ].join(' · ')}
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
