<!-- @component Poker's rows of the menu. What concerns one player or the pot is a tap on the table instead. -->
<script lang="ts">
  import { menuCloser } from '#app/lib/room/menu/close-menu.ts';
  import Fold from '#app/lib/room/menu/Fold.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { chipSound, clatter } from '../chips/sound.ts';
  import { isNightOver, mayChooseGame, mayDeal, pokerRoom } from '../live.ts';
  import { endNight } from '../night/end-night.ts';
  import NightSheet from '../night/NightSheet.svelte';
  import { sheetTitle, type SheetName } from '../night/sheet-names.ts';
  import RedoButton from '../undo/RedoButton.svelte';
  import UndoSheet from '../undo/UndoSheet.svelte';
  import SheetButton from './SheetButton.svelte';

  const live = pokerRoom();
  const closeMenu = menuCloser();
  const { you, lastStep, tournament, handId, handNumber, stage, earlier } = $derived(live.room);
  const isInHand = $derived(handId !== null);
  const isOpen = $derived(!isNightOver(live));
  const hasHands = $derived(live.room.settings.chips === 'virtual');
  const hasTable = $derived(hasHands && isOpen && stage !== 'lobby');
  const isHosting = $derived(you.isHost && stage !== 'ended');
  const unpaid = $derived(earlier.flatMap(({ settlement }) => settlement).length);
  let open = $state<SheetName | null>(null);
  let isUndoing = $state(false);

  function setSound(isOn: boolean): void {
    chipSound.value = isOn;
    clatter();
  }
</script>

{#snippet entry(name: SheetName, mustWait = false)}
  <button class={{ wraps: mustWait }} disabled={mustWait} onclick={() => (open = name)}>
    <b class="grow">{sheetTitle(name)}</b>
    {#if name === 'earlier' && unpaid > 0}<span class="hint">{unpaid} unpaid</span>{/if}
    {#if mustWait}<span class="hint">After this hand</span>{:else}<Icon name="next" />{/if}
  </button>
{/snippet}

{#snippet sound()}{#if hasHands}<Toggle
      label="Sound of the chips"
      checked={chipSound.value}
      onchange={setSound}
    />{/if}{/snippet}

{#if !hasTable}
  {#if you.runsPlay && lastStep}
    <button class="button undo" onclick={() => (isUndoing = true)}>
      <Icon name="undo" />
      <span class="grow">
        <span>Undo</span> <span class="hint">{live.say(lastStep.fact, lastStep.text)}</span>
      </span>
    </button>
  {/if}
  <RedoButton onsent={closeMenu} />
{/if}

<div class="card list">
  {#if isInHand && mayChooseGame(live)}
    <SheetButton label="Next game" load={() => import('../variants/NextGameSheet.svelte')} />
  {/if}
  <Fold
    title="The night so far"
    hint={unpaid > 0
      ? `${unpaid} unpaid from earlier nights`
      : hasHands
        ? 'Ledger, hands and chart'
        : 'Ledger and season'}
  >
    {#if tournament && isOpen}{@render entry('clock')}{/if}
    {@render entry('ledger')}
    {#if hasHands}{@render entry('hands')}{@render entry('chart')}{/if}
    {@render entry('exports')}
    {#if earlier.length > 0}{@render entry('earlier')}{@render entry('season')}{/if}
  </Fold>
  {#if you.runsPlay}<Fold
      title="The table"
      hint={!hasHands ? 'Stakes and settings' : isHosting ? 'Games, stakes and seats' : 'Dealer and sound'}
    >
      {#if isHosting && isOpen}
        {#if hasHands}<SheetButton label="Games" load={() => import('../variants/GamesSheet.svelte')} />{/if}
        <SheetButton label="Table settings" load={() => import('../setup/SettingsSheet.svelte')} />
      {/if}
      {#if isOpen && hasHands}
        <SheetButton label="Seat order and dealer" load={() => import('../seating/SeatsSheet.svelte')} />
      {/if}
      {#if isHosting}
        {@render entry('value', isInHand)}
        {#if isOpen && tournament}
          {@render entry('replan')}
        {:else if isOpen && handNumber === 1 && !isInHand}
          {@render entry('plan')}
        {/if}
      {/if}
      {@render sound()}
    </Fold>{:else}{@render sound()}{/if}
  {#if isOpen && hasHands && mayDeal(live) && (isInHand || you.isHost)}
    <SheetButton label="Misdeal or reset" load={() => import('./MisdealSheet.svelte')} />
  {/if}
  {#if isHosting && isOpen && tournament?.started}
    {@render entry('chop', isInHand)}
  {:else if isHosting && (hasHands || tournament)}
    <SendButton
      class={{ wraps: isInHand }}
      disabled={isInHand}
      send={async () => (await endNight(live)) && closeMenu()}
    >
      <b class="grow">End the night</b>
      {#if isInHand}<span class="hint">After this hand</span>{:else}<Icon name="next" />{/if}
    </SendButton>
  {/if}
</div>

<NightSheet bind:open onsent={closeMenu} />
{#if isUndoing}<UndoSheet onclose={closeMenu} />{/if}

<style>
  .card {
    padding-block: var(--space-1);
  }

  .undo {
    gap: var(--space-3);
    text-align: start;
  }

  .undo .hint {
    display: block;
    font-weight: 400;
  }
</style>
