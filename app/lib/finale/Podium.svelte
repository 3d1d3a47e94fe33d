<!-- @component The first three places. It is sized in em, and its type shrinks if its box is too narrow for that. -->
<script lang="ts">
  import ShortName from '#app/lib/names/ShortName.svelte';
  import Avatar from '#app/lib/room/people/Avatar.svelte';
  import { MEDALS, stepsOf, type Finale } from './finale.ts';

  const { finale }: { finale: Finale } = $props();
  const steps = $derived(stepsOf(finale));
  const names = $derived(finale.finishers.map(({ name }) => name));
</script>

{#snippet figure(score: string)}
  <b class="score" style:--letters={score.length}>{score}</b>
{/snippet}

{#if steps.length > 0}
  <div class="podium">
    <ol aria-label="Podium" style:--steps={steps.length}>
      {#each steps as { place, named, others, score }, index (place)}
        <li style:order={index === 1 ? -1 : 0} style:--place={place} style:--medal={MEDALS[place - 1]}>
          <div class="faces">
            {#each named as { id, name } (id)}<Avatar {id} {name} />{/each}
          </div>
          {#each named as finisher (finisher.id)}
            <b class="name"><ShortName {names} at={finale.finishers.indexOf(finisher)} /></b>
            {#if score === null}{@render figure(finisher.score)}{/if}
          {/each}
          {#if others}<small>{others}</small>{/if}
          <div class="block">
            <b class="place" role="img" aria-label="Place {place}">{place}</b>
            {#if score !== null}{@render figure(score)}{/if}
          </div>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  .podium {
    container-type: inline-size;
    flex: none;
    width: min(100%, 28em);
    margin-inline: auto;
  }

  ol {
    display: flex;
    align-items: flex-end;
    justify-content: center;
    gap: 0.25em;
    font-size: min(1em, 6.5cqw);
    line-height: 1.2;
    text-align: center;
  }

  li {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    max-width: 80%;
  }

  .faces {
    display: flex;
    justify-content: center;
    margin-bottom: 0.15em;
    /* An avatar sets its own type size, which an em would then measure. */
    --avatar: min(2.1rem, 10cqw);
  }

  .name {
    display: flex;
  }

  .block {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: calc(5.1em - 0.75em * var(--place));
    margin-top: 0.2em;
    border-radius: 0.6em 0.6em 0.15em 0.15em;
    background: linear-gradient(#fff6, #fff0 60%), var(--medal);
    box-shadow: inset 0 -0.18em #0002;
    color: var(--on-gold);
    transform-origin: bottom;
    animation: rise var(--slow) ease-out;
  }

  .place {
    font-size: calc(2.2em - 0.35em * var(--place));
    font-weight: 900;
    line-height: 1;
  }

  .score {
    font-size: min(1em, 132cqw / var(--steps) / var(--letters));
    white-space: nowrap;
  }

  @keyframes rise {
    from {
      scale: 1 0.3;
    }
  }
</style>
