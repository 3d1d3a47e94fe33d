<!-- @component The one sheet that holds every tool and setting. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { GameScreens } from '../state/game-entry.ts';
  import { chime } from '#app/lib/phone/nudge.ts';
  import { turnSound } from '#app/lib/phone/preferences.svelte.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Install from '#app/lib/ui/Install.svelte';
  import Language from '#app/lib/ui/Language.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import Steps from '#app/lib/ui/Steps.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import Scoreboard from './Scoreboard.svelte';
  import { provideCloseMenu } from './close-menu.ts';
  import Exits from './Exits.svelte';
  import Fold from './Fold.svelte';
  import Log from './Log.svelte';
  import Devices from '../people/Devices.svelte';
  import HostKey from '../people/HostKey.svelte';
  import Players from '../people/Players.svelte';
  import SaveRoom from './SaveRoom.svelte';
  import SwitchGame from './SwitchGame.svelte';
  import TableDisplay from './TableDisplay.svelte';

  const { screens, onclose }: { screens: GameScreens; onclose: () => void } = $props();
  const live = liveRoom();
  const isHost = $derived(live.room.you.isHost);

  interface Page {
    title: string;
    Content: Component | null;
  }

  const howToPlay = { title: 'How to play', Content: null };
  const records = [
    { title: 'Scoreboard', Content: Scoreboard },
    { title: 'Log', Content: Log },
  ];
  const usual = [{ title: 'Players', Content: Players }, howToPlay];
  const rare = $derived([
    ...records,
    ...(live.isLocal ? [] : [{ title: 'Show on a TV', Content: TableDisplay }]),
    ...(isHost ? [{ title: 'Switch game', Content: SwitchGame }] : []),
    ...(live.room.you.devices.length > 0 ? [{ title: 'Phones', Content: Devices }] : []),
    ...(isHost && !live.isLocal ? [{ title: 'Host’s key', Content: HostKey }] : []),
    ...(isHost ? [{ title: 'Save or move this game', Content: SaveRoom }] : []),
  ]);
  let page = $state.raw<Page | null>(null);
  let isUnfolded = $state(false);

  provideCloseMenu(() => onclose());

  function setSound(isOn: boolean): void {
    turnSound.value = isOn;
    if (isOn) chime();
  }
</script>

{#snippet rows(pages: Page[])}
  {#each pages as entry (entry.title)}
    <button onclick={() => (page = entry)}><b class="grow">{entry.title}</b><Icon name="next" /></button>
  {/each}
{/snippet}

{#if page}
  <Sheet title={page.title} {onclose}>
    {#if page.Content}<page.Content />{:else}<Steps steps={screens.howToPlay()} />{/if}
    <button class="button quiet" onclick={() => (page = null)}><Icon name="back" />Back to menu</button>
  </Sheet>
{:else if live.isPractice}
  <Sheet title="Menu" {onclose}>
    <p>This is practice against bots. Nobody else can join, and nothing is kept.</p>
    {#if screens.Menu}<screens.Menu />{/if}
    <div class="card list">{@render rows([howToPlay, ...records])}</div>
  </Sheet>
{:else}
  <Sheet title="Menu" {onclose}>
    {#if screens.Menu}<screens.Menu />{/if}
    <div class="card list">
      {@render rows(usual)}
      {#if !live.isLocal}
        <Toggle label="Sound on my turn" checked={turnSound.value} onchange={setSound} />
      {/if}
      <Language look="row" />
      <Fold
        title="More"
        hint={rare
          .slice(0, 4)
          .map(({ title }) => title)
          .join(' · ')}
        bind:open={isUnfolded}
      >
        {@render rows(rare)}
        {#if isHost && !live.isLocal}
          <Toggle
            label="Lock the room"
            hint="Nobody new can come in."
            checked={live.sending('lock_room').at(-1)?.payload.locked ?? live.room.locked}
            onchange={(locked) => live.send('lock_room', { locked })}
          />
        {/if}
        <Exits />
      </Fold>
    </div>
    <Install />
  </Sheet>
{/if}

<style>
  .card {
    padding-block: var(--space-1);
  }
</style>
