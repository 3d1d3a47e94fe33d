<!-- @component The hand, its game and its stakes, or the pots once there are several. Sized in em. -->
<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import { chips, pokerRoom } from '../live.ts';
  import { describeBlinds } from './words.ts';

  const { hasBlindsBeside = false }: { hasBlindsBeside?: boolean } = $props();
  const live = pokerRoom();
  const { handNumber, handId, blinds, playing, isPlain, pots, mixHandsLeft } = $derived(live.room);
  const [main, ...sides] = $derived(pots.map(({ amount }) => chips(amount)));

  const stakes = $derived.by(() => {
    const { forced, limit, smallBet, bigBet, bringIn, bombPot } = playing;
    const hasBlinds = forced === 'blinds' && !bombPot;
    return [
      hasBlinds && !hasBlindsBeside && `Blinds ${describeBlinds(blinds)}`,
      !hasBlinds && blinds.ante > 0 && `Ante ${chips(blinds.ante)}`,
      forced === 'bring-in' && `Bring-in ${chips(bringIn)}`,
      limit === 'fixed-limit' && `Bets ${chips(smallBet)}/${chips(bigBet)}`,
      isPlain && limit === 'pot-limit' && 'Pot-limit',
      mixHandsLeft !== null && plural(mixHandsLeft, ['# hand left', '# hands left']),
    ].filter(Boolean);
  });
</script>

<p class="centred">
  {#if !isPlain}<b class="game">{live.say(playing.title)}</b>{/if}
  {#if sides.length > 1}
    <b>Main pot {main} · Side pots {sides.join(' · ')}</b>
  {:else if sides.length > 0}
    <b>Main pot {main} · Side pot {sides[0]}</b>
  {:else}
    {[...(isPlain ? [handId ? `Hand ${handNumber}` : `Next: hand ${handNumber}`] : []), ...stakes].join(
      ' · ',
    )}
  {/if}
</p>

<style>
  p {
    color: var(--soft-on-material);
    font-size: 0.8125em;
    line-height: 1.2;
  }

  b {
    color: var(--gold);
  }

  .game {
    display: block;
    color: var(--on-material);
  }
</style>
