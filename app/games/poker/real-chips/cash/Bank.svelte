<!-- @component A cash game with real chips: who has bought what, and the count. -->
<script lang="ts">
  import AddPlayer from '#app/lib/room/people/AddPlayer.svelte';
  import { plural } from '#app/lib/text/formats.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { differenceOf } from '#shared/games/poker/real-chips/difference.ts';
  import { signed, worth } from '../../forms/amounts.ts';
  import { pokerRoom } from '../../live.ts';
  import type { Piles } from '../chip-set/chip-set.ts';
  import HandOut from '../chip-set/HandOut.svelte';
  import Frame from '../Frame.svelte';
  import AmountSheet from './AmountSheet.svelte';
  import BankRow from './BankRow.svelte';
  import CountSheet from './CountSheet.svelte';
  import DifferenceSheet from './DifferenceSheet.svelte';
  import { bankLines, type BankLine } from './lines.ts';
  import Tally from './Tally.svelte';
  import Mistakes from '../Mistakes.svelte';

  const live = pokerRoom();
  const { you, ledger, usualBuyIn, settings } = $derived(live.room);
  const lines = $derived(bankLines(live.room));
  const mine = $derived(lines.find(({ playerId, boughtIn }) => playerId === you.playerId && boughtIn > 0));
  const uncounted = $derived(lines.filter(({ isPlaying }) => isPlaying));
  let counting = $state.raw<BankLine | null>(null);
  /** The count moves on to the next player by itself. */
  let countsAll = false;
  /** A recount starts from the colours that were counted. */
  const counted: Record<string, Piles> = {};
  let sheet = $state<'amount' | 'difference' | null>(null);

  function count(line: BankLine | undefined, all = false): void {
    [counting, countsAll] = [line ?? null, all];
  }

  function countNext({ playerId }: BankLine, piles: Piles): void {
    counted[playerId] = piles;
    count(countsAll ? uncounted.find((line) => line.playerId !== playerId) : undefined, countsAll);
  }
</script>

<Frame>
  <Tally />
  {#if mine && !you.isHost}
    <h2 class="card centred">
      {mine.isPlaying
        ? `You are in for ${worth(mine.boughtIn, settings.chipValue)}`
        : `Your night: ${signed(mine.net, settings.chipValue)}`}
    </h2>
  {/if}
  <div class="card">
    {#if you.isHost}<p class="hint">Tap a name to buy in or rebuy.</p>{/if}
    <ul class="list" aria-label="Players">
      {#each lines as line (line.playerId)}
        <BankRow {line} amount={usualBuyIn} oncount={() => count(line)} />
      {/each}
    </ul>
    <AddPlayer addsMany />
    {#if you.isHost}
      <button class="button quiet" onclick={() => (sheet = 'amount')}>Buy in for another amount</button>
    {/if}
  </div>
  {#if you.isHost}<div class="card"><HandOut amount={usualBuyIn} /></div>{/if}
  <Mistakes />

  {#snippet actions()}
    {#if !you.isHost || ledger.length === 0}
      <p class="centred">{live.nameOf(live.room.ownerId)} keeps the bank.</p>
    {:else if uncounted.length > 0}
      <button class="button primary" onclick={() => count(uncounted[0], true)}>
        {plural(uncounted.length, ['Count the last stack', 'Count up: # stacks'])}
      </button>
    {:else if differenceOf(ledger) !== 0}
      <button class="button primary" onclick={() => (sheet = 'difference')}>Recount or share it</button>
    {:else}
      <SendButton class="button primary" send={() => live.send('owner_end_night', {})}>
        End the night and settle up
      </SendButton>
    {/if}
  {/snippet}
</Frame>
{#each counting ? [counting] : [] as line (line)}
  <CountSheet
    {line}
    earlier={counted[line.playerId]}
    oncounted={(piles) => countNext(line, piles)}
    onclose={() => counting === line && count(undefined)}
  />
{/each}
{#if sheet === 'amount'}<AmountSheet onclose={() => (sheet = null)} />{/if}
{#if sheet === 'difference'}<DifferenceSheet onclose={() => (sheet = null)} />{/if}
