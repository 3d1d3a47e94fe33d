<!-- @component What just happened, and what happened before it. -->
<script lang="ts">
  import { say } from '#app/lib/text/say.svelte.ts';
  import { characters } from '#shared/protocol/names.ts';
  import type { HistoryEntry } from '#shared/protocol/messages.ts';
  import StandIn from '../people/StandIn.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import Fit from './Fit.svelte';
  import { theShow } from './show.svelte.ts';

  /** A third sentence is left out past the first figure, and a second past the other, where the first is cut. */
  const CHARACTERS = { usual: 100, most: 180 };
  const MOST_LINES = 3;

  const live = liveRoom();
  const show = theShow();
  const { game, standInId, nextStandIn } = $derived(live.room);
  const [latest = '', before = ''] = $derived(
    show.entries
      .filter((one) => one.game === game && one.facts.length > 0)
      .slice(0, 2)
      .map(inBrief),
  );

  /** One tap can knock out a whole table. The log has all of it. */
  function inBrief({ facts, lines }: HistoryEntry): string {
    const said = facts.slice(0, MOST_LINES).map((told, at) => say(told, lines[at], show.people));
    if (said.length > 2 && said.join(' ').length > CHARACTERS.usual) said.pop();
    if (said.length > 1 && said.join(' ').length > CHARACTERS.most) said.pop();
    const letters = characters(said.join(' '));
    const brief = letters.slice(0, CHARACTERS.most).join('');
    return said.length === facts.length && letters.length <= CHARACTERS.most ? brief : brief + '\u00a0…';
  }
</script>

<div class={['news', { isEmpty: !latest }]} role="status">
  {#key show.newsId}{#if show.newsId}<i></i>{/if}{/key}
  <Fit mostRem={1.5}>
    {#if latest}<p class="latest">{latest}</p>{/if}
    <!-- The host's absence matters more than the last but one move. -->
    {#if standInId ?? nextStandIn}
      <StandIn />
    {:else if before && latest.length + before.length / 2 <= CHARACTERS.usual}
      <p class="before" aria-hidden="true">{before}</p>
    {/if}
  </Fit>
</div>

<style>
  .news {
    --stand-in-size: 0.65em;
    position: relative;
    display: flex;
    flex: 1 1 24rem;
    height: 3.8rem;
    padding: 0.2rem 0.9rem 0.2rem 1.1rem;
    overflow: hidden;
    border-radius: 0.8rem;
    background: #0006;
    box-shadow: inset 0.3rem 0 0 var(--gold);
    color: #fff;
    line-height: 1.15;
  }

  .isEmpty {
    visibility: hidden;
  }

  .latest {
    font-weight: 700;
  }

  .before {
    color: #fffc;
    font-size: 0.6em;
  }

  i {
    position: absolute;
    inset: 0;
    background: var(--gold);
    opacity: 0;
    animation: light 900ms ease-out;
  }

  @keyframes light {
    from {
      opacity: 0.6;
    }
  }
</style>
