<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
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

  const live = challengeRoom();
  const show = theShow();
  const { result, calls, paper, prize, prizes = [], seated, pack } = $derived(live.room);

  show.cueWith((entry) => cuesFor(entry, live, show));
</script>

{#if isReadable(pack)}
  <Speaker />
  {#if result ?? paper?.checked}<Outcome />{:else}<Round />{/if}
{/if}
<!-- The prize just won has the headline. -->
{#if prizes.length > (result ? 1 : 0)}<div class="prizes"><Fit mostRem={1.2}><Prizes /></Fit></div>{/if}
{#if !result && (isHosted(live) || prize)}
  <footer>
    <b>{prizeName(live, patternIn(live), prize?.place)}</b>
    {#if seated.length > 0}<span>{plural(seated.length, ['# player', '# players'])}</span>{/if}
    {#if calls}<VoiceToggle />{/if}
  </footer>
{/if}
{#if show.cue?.look === 'win'}<Confetti />{/if}

<style>
  .prizes {
    display: flex;
    flex: 0 0 2rem;
    line-height: 1.15;
  }

  footer {
    --tap: 0px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1.2rem;
    white-space: nowrap;
  }
</style>
