<script lang="ts">
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import { plural } from '#app/lib/text/formats.ts';
  import Confetti from '../bingo/Confetti.svelte';
  import { cuesFor } from './display/cues.ts';
  import Outcome from './display/Outcome.svelte';
  import Round from './display/Round.svelte';
  import { challengeRoom, isHosted } from './live.ts';
  import { isReadable } from './packs/translate.svelte.ts';
  import Prizes from './party/Prizes.svelte';
  import Speaker from './party/Speaker.svelte';
  import VoiceToggle from './party/VoiceToggle.svelte';
  import { patternIn, prizeName } from './prizes.ts';
  import Fit from '#app/lib/room/display/Fit.svelte';

  const live = challengeRoom();
  const show = theShow();
  const { result, calls, paper, prize, prizes = [], seated, pack } = $derived(live.room);

  show.cueWith((entry) => cuesFor(entry, live, show));
</script>

{#if isReadable(pack)}
  <Speaker />
  {#if result ?? paper?.checked}<Outcome />{:else}<Round />{/if}
{/if}
{#if prizes.length > 1 || (!result && (isHosted(live) || prize))}
  <footer>
    <Fit mostRem={1.1}><Prizes /></Fit>
    {#if !result}
      <b>{prizeName(live, patternIn(live), prize?.place)}</b>
      {#if seated.length > 0}<span>{plural(seated.length, ['# player', '# players'])}</span>{/if}
      {#if calls}<VoiceToggle />{/if}
    {/if}
  </footer>
{/if}
{#if show.cue?.look === 'win'}<Confetti />{/if}

<style>
  footer {
    --tap: 0px;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.3rem 1.2rem;

    > :global(:first-child) {
      flex-basis: 24rem;
      height: 2.6rem;
    }
  }
</style>
