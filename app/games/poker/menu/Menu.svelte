<script lang="ts">
  import { menuCloser } from '#app/lib/room/menu/close-menu.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { isNightOver, mayDeal, playerOnTurn, pokerRoom } from '../live.ts';
  import NightMenu from '../night/NightMenu.svelte';
  import SpokenSheet from '../play/SpokenSheet.svelte';
  import RedoButton from '../undo/RedoButton.svelte';
  import MySeat from './MySeat.svelte';
  import SheetButton from './SheetButton.svelte';

  const live = pokerRoom();
  const closeMenu = menuCloser();
  const { you, lastStep } = $derived(live.room);
  const onTurn = $derived(playerOnTurn(live));
  const isOpen = $derived(!isNightOver(live));
  let isUndoing = $state(false);
  let isSpeaking = $state(false);
</script>

{#if you.runsPlay && lastStep}
  <button class="button undo" onclick={() => (isUndoing = true)}>
    <Icon name="undo" /><span class="grow">
      Undo <span class="hint one-line">{live.say(lastStep.fact, lastStep.text)}</span>
    </span>
  </button>
{/if}
<RedoButton onsent={closeMenu} />
{#if onTurn && mayDeal(live) && !(onTurn.id in you.seats)}
  <button class="button" onclick={() => (isSpeaking = true)}>Act for {live.nameOf(onTurn.id)}</button>
{/if}
{#if isOpen}<MySeat />{/if}

{#if isOpen && mayDeal(live)}
  <div class="card list">
    <SheetButton label="Stacks and seats" load={() => import('./StacksSheet.svelte')} />
    {#if you.runsPlay}
      <SheetButton label="Seat order and dealer" load={() => import('../seating/SeatsSheet.svelte')} />
    {/if}
    {#if you.isHost}<SheetButton
        label="Table settings"
        load={() => import('../setup/SettingsSheet.svelte')}
      />{/if}
    {#if live.room.handId || you.isHost}
      <SheetButton label="Misdeal or reset" load={() => import('./MisdealSheet.svelte')} />
    {/if}
  </div>
{/if}

<NightMenu />

{#if isSpeaking}<SpokenSheet onclose={closeMenu} />{/if}
{#if isUndoing}
  <Loaded from={import('../undo/UndoSheet.svelte')}>
    {#snippet children({ default: UndoSheet })}<UndoSheet onclose={closeMenu} />{/snippet}
  </Loaded>
{/if}

<style>
  .card {
    padding-block: var(--space-1);
  }

  .undo {
    gap: var(--space-3);
    text-align: start;
  }

  .hint {
    display: block;
    font-weight: 400;
  }
</style>
