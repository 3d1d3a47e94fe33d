<!-- @component A glimpse of each game in play, which opens a practice game of it. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { GAME_IDS, gameEntry } from '#app/games/registry.ts';
  import Icon from '#app/lib/ui/Icon.svelte';

  const teasers = import.meta.glob<Component>('../../games/*/practice/Teaser.svelte', {
    eager: true,
    import: 'default',
  });
</script>

<h2>Try a game against bots</h2>
<ul>
  {#each GAME_IDS as id (id)}
    {const Teaser = teasers[`../../games/${id}/practice/Teaser.svelte`]}
    <li>
      <a class="card" href="/practice?game={id}">
        <div class="teaser" aria-hidden="true"><Teaser /></div>
        <div class="words">
          <h3>{gameEntry(id).name}</h3>
          <p class="hint">{gameEntry(id).blurb}</p>
          <b>Try it<Icon name="next" /></b>
        </div>
      </a>
    </li>
  {/each}
</ul>

<style>
  h2 {
    font-size: 1.125rem;
  }

  ul {
    display: grid;
    gap: var(--space-3);
  }

  a {
    display: flex;
    flex-wrap: wrap;
    height: 100%;
    padding: 0;
    overflow: hidden;
    text-decoration: none;
  }

  a:hover b {
    text-decoration: underline;
  }

  /* A teaser is drawn in em, within 14 by 12. */
  .teaser {
    display: grid;
    flex: 1 0 14em;
    min-height: 12em;
    font-size: 10px;
    font-weight: 700;
    text-align: center;

    > :global(*) {
      display: grid;
      place-content: center;
    }
  }

  .words {
    display: flex;
    flex: 99 1 9rem;
    flex-direction: column;
    justify-content: center;
    gap: 2px;
    padding: var(--space-2) var(--space-3);
  }

  b {
    --icon: 1em;
    display: flex;
    align-items: center;
    color: var(--accent);
  }

  @media (min-width: 56rem) {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
      gap: var(--space-5);
    }

    a {
      flex-flow: column;
    }

    .teaser {
      flex: none;
      font-size: clamp(14px, 2.2vh, 20px);
    }

    .words {
      flex: 1;
      padding: var(--space-3) var(--space-4);
    }

    p {
      flex: 1;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .teaser :global(*) {
      animation: none;
    }
  }
</style>
