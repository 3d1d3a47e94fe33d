<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import AmountField from '../../forms/AmountField.svelte';
  import SendForm from '../../forms/SendForm.svelte';
  import { pokerRoom } from '../../live.ts';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const { fewestPlayers, seats } = POKER_LIMITS;
  const left = $derived(live.room.players.filter(({ stack }) => stack > 0).length);
  let perTable = $state<number | null>(seats);
  const tables = $derived(Math.ceil(left / (perTable ?? seats)));
</script>

<Sheet title="Seat draw" {onclose}>
  <SendForm
    action={plural(tables, ['Draw # table', 'Draw # tables'])}
    send={(options) => live.send('owner_draw_seats', { perTable: perTable ?? seats }, options)}
    onsent={onclose}
  >
    <p>Everyone still in gets a seat at random. A TV shows the draw whenever the clock is stopped.</p>
    <AmountField
      label="Seats at a table"
      decimals={0}
      min={fewestPlayers}
      max={seats}
      bind:value={perTable}
    />
  </SendForm>
</Sheet>
