<!-- @component One player's chips, counted by colour or as a total. A recount replaces the count. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { sumOf } from '#shared/games/poker/sums.ts';
  import type { Answer } from '#shared/protocol/messages.ts';
  import AmountField from '../../forms/AmountField.svelte';
  import { worth } from '../../forms/amounts.ts';
  import Pairs from '../../forms/Pairs.svelte';
  import SendForm from '../../forms/SendForm.svelte';
  import { chips, pokerRoom } from '../../live.ts';
  import { chipSet, colourName, type Colour, type Piles } from '../chip-set/chip-set.ts';
  import type { BankLine } from './lines.ts';

  const MOST_OF_A_COLOUR = 100_000;

  interface Props {
    line: BankLine;
    /** The colours as this phone last counted them. */
    earlier: Piles | undefined;
    oncounted: (piles: Piles) => void;
    onclose: () => void;
  }

  const props: Props = $props();
  const { playerId, isPlaying, cashedOut } = untrack(() => props.line);
  const live = pokerRoom();
  const name = $derived(live.nameOf(playerId));
  const value = $derived(live.room.settings.chipValue);
  let total = $state<number | null>(isPlaying ? null : cashedOut);
  const valueOf = (counted: Piles): number =>
    sumOf(chipSet.value, (chip) => chip.value * (counted[chip.colour] ?? 0));
  const earlier = untrack(() => ({ ...props.earlier }));
  let piles = $state<Piles>(!isPlaying && valueOf(earlier) === cashedOut ? earlier : {});
  const amount = $derived(total === null ? '' : worth(total, value));

  function countPile(colour: Colour, count: number | null): void {
    piles[colour] = count;
    total = valueOf(piles);
  }

  function typeTotal(typed: number | null): void {
    total = typed;
    piles = {};
  }

  const send = (options: SendOptions): Promise<Answer> =>
    live.send(isPlaying ? 'owner_cash_out' : 'owner_recount', { playerId, amount: total ?? 0 }, options);

  // @wc-context: an amount, not a player
  const cashOut = (amount: string): string => `Cash out ${amount}`;
</script>

<Sheet title={isPlaying ? `Count ${name}’s chips` : `Recount ${name}’s chips`} onclose={props.onclose}>
  <SendForm
    action={isPlaying ? cashOut(amount) : `Make it ${amount}`}
    {send}
    onsent={() => props.oncounted(piles)}
  >
    <Pairs>
      {#each chipSet.value as { colour, value: each } (colour)}
        <AmountField
          label="{colourName(colour)} ({chips(each)})"
          decimals={0}
          min={0}
          max={MOST_OF_A_COLOUR}
          bind:value={() => (piles[colour] === undefined ? 0 : piles[colour]), (to) => countPile(colour, to)}
        />
      {/each}
    </Pairs>
    <AmountField
      label="Total counted"
      hint={isPlaying ? undefined : 'All that they have cashed out tonight.'}
      min={0}
      bind:value={() => total, typeTotal}
    />
  </SendForm>
</Sheet>
