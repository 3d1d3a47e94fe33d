<!-- @component The cue of the moment. Screen readers hear the news instead. -->
<script lang="ts">
  import Fit from './Fit.svelte';
  import { theShow } from './show.svelte.ts';

  const show = theShow();
</script>

{#if show.cue}
  {const cue = $derived(show.cue)}
  <div class={['cue', { dims: cue.title }]} aria-hidden="true">
    {#key cue}
      {#if cue.title}
        <div class={['splash', cue.look]}>
          <Fit mostRem={cue.look === 'ball' ? 13 : 7}><b>{cue.title}</b></Fit>
          {#if cue.detail}<div class="detail"><Fit mostRem={2.8}>{cue.detail}</Fit></div>{/if}
        </div>
      {/if}
    {/key}
  </div>
{/if}

<style>
  .cue {
    position: fixed;
    inset: 0;
    z-index: 3;
    display: grid;
    place-items: center;
    padding-bottom: 4rem;
    box-shadow:
      inset 0 0 0 0.4rem var(--gold),
      inset 0 0 3rem 0.4rem #f5c45199;
    pointer-events: none;
    animation: light var(--quick) ease-out;
  }

  .dims {
    background: #0008;
  }

  .splash {
    display: flex;
    flex-direction: column;
    width: min(42rem, 88vw);
    height: 19rem;
    padding: 1.4rem 2rem;
    border-radius: 2rem;
    background: #fff8ea;
    box-shadow:
      inset 0 -0.5rem 0 #0002,
      0 1rem 3rem #0009;
    color: var(--on-gold);
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
    animation: stamp var(--slow) ease-out;
  }

  b {
    font-weight: 900;
  }

  .detail {
    display: flex;
    height: 5rem;
  }

  .win {
    background: var(--gold);
  }

  .ball {
    width: 23rem;
    height: 23rem;
    padding: 2rem 3.6rem 2.6rem;
    border: 1rem solid var(--cover);
    border-radius: 50%;
    animation-name: roll;

    .detail {
      height: 3rem;
      margin-inline: 1rem;
    }
  }

  @keyframes light {
    from {
      opacity: 0;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.5) rotate(-5deg);
    }
  }

  @keyframes roll {
    from {
      transform: translateX(-50vw) rotate(-200deg);
    }
  }
</style>
