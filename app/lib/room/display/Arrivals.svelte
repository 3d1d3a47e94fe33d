<!-- @component A TV's lobby: how to join, and who has. -->
<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import Avatar from '#app/lib/room/people/Avatar.svelte';
  import QrCode from '#app/lib/ui/QrCode.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import Fit from './Fit.svelte';
  import { theShow } from './show.svelte.ts';

  /** A party sees its newest, so that each guest sees their own name arrive. */
  const NAMES_SHOWN = 12;

  const { link }: { link: string } = $props();
  const live = liveRoom();
  const show = theShow();
  const arrived = $derived(show.people.filter(({ name, gone }) => name && !gone));
</script>

<div class={['lobby', { locked: live.room.locked }]}>
  {#if !live.room.locked}
    <div class="card invite">
      <QrCode {link} />
      <p>{live.room.id}</p>
    </div>
  {/if}
  <Fit mostRem={1.4}>
    <div class="stack">
      {#if live.room.locked}
        <h2>This game is locked</h2>
      {:else}
        <h2>Scan to join</h2>
        <p>Or enter the code at {new URL(link).host}</p>
      {/if}
      <ul>
        {#each arrived.slice(-NAMES_SHOWN) as { id, name } (id)}
          <li class="card row">
            <Avatar {id} name={live.person(id)?.name ?? ''} away={live.isAway(id)} /><bdi>{name}</bdi>
          </li>
        {/each}
      </ul>
      {#if arrived.length > NAMES_SHOWN}
        <h3>{plural(arrived.length, ['# person has joined', '# people have joined'])}</h3>
      {/if}
    </div>
  </Fit>
</div>

<style>
  .lobby {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 1rem 2.4rem;
  }

  .invite {
    flex: none;
    width: min(21rem, 38vw);
    padding: 1rem;
    text-align: center;

    p {
      font:
        800 min(4rem, 7.5vw) ui-monospace,
        monospace;
      letter-spacing: 0.08em;
      white-space: nowrap;
    }
  }

  .stack {
    gap: 0.6em;
  }

  h2 {
    font-size: 2.6em;
  }

  h3 {
    font-size: 1.1em;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  li {
    --avatar: 1.6rem;
    gap: 0.4em;
    padding: 0.3em 0.7em 0.3em 0.4em;
    font-weight: 700;
    white-space: nowrap;
    animation: arrive var(--slow) ease-out;
  }

  .locked {
    text-align: center;

    ul {
      justify-content: center;
    }
  }

  @media (orientation: portrait) {
    .lobby {
      flex-direction: column;
      text-align: center;
    }

    .invite {
      width: 21rem;
    }

    ul {
      justify-content: center;
    }
  }

  @keyframes arrive {
    from {
      scale: 0.4;
    }
  }
</style>
