<!-- @component The standings need only the room's view, however many nights there have been. -->
<script lang="ts">
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import { downloadCsv } from '#app/lib/ui/download.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import { isNightOver, pokerRoom } from '../live.ts';
  import Pairs from '../forms/Pairs.svelte';
  import { seasonCsv } from './season-csv.ts';
  import { seasonsOf } from './season-figures.ts';
  import SeasonTable from './SeasonTable.svelte';
  import TextForm from './TextForm.svelte';

  const live = pokerRoom();
  const { clubName, you, id } = $derived(live.room);
  const seasons = $derived(seasonsOf(live.room));
  let wanted = $state<number | null>(null);
  const season = $derived(seasons.find(({ number }) => number === wanted) ?? seasons.at(-1));
  const isHosting = $derived(you.isHost && live.health !== 'refused');
  let isNaming = $state(false);

  async function startSeason(): Promise<void> {
    const moment = live.room.revision;
    const detail = [
      isNightOver(live)
        ? 'The standings start again from the next night.'
        : 'The standings start again from tonight.',
      'Unpaid debts stay.',
      seasons.length < POKER_LIMITS.seasonsKept
        ? 'This season’s standings stay here.'
        : 'The oldest season’s standings go, so save its spreadsheet first.',
    ].join(' ');
    if (!(await confirm({ title: 'Start a new season?', detail, action: 'Start it' }))) return;
    await live.send('owner_new_season', {}, { moment });
    wanted = null;
  }

  function save(): void {
    if (!season) return;
    const text = seasonCsv(season, (playerId) => live.person(playerId)?.name ?? '');
    void downloadCsv(`poker-${id}-season-${season.number}.csv`, text);
  }
</script>

{#if clubName}<h3><bdi>{clubName}</bdi></h3>{/if}
{#if seasons.length > 1}
  <Pairs>
    {#each seasons as { number } (number)}
      <button class="button" aria-pressed={number === season?.number} onclick={() => (wanted = number)}>
        Season {number}
      </button>
    {/each}
  </Pairs>
{/if}
{#each season?.tables.toReversed() ?? [] as table (JSON.stringify(table.unit))}
  <SeasonTable {table} />
{:else}
  <p>The standings start when this season’s first night has ended.</p>
{/each}
<Pairs>
  {#if season?.tables.length}<button class="button" onclick={save}>Standings as CSV</button>{/if}
  {#if isHosting}
    <button class="button" onclick={() => (isNaming = true)}>
      {clubName ? 'Rename the club' : 'Name the club'}
    </button>
    {#if seasons.at(-1)?.tables.length}<SendButton send={startSeason}>Start a new season</SendButton>{/if}
  {/if}
</Pairs>
{#if isNaming}
  <TextForm
    title="Name the club"
    label="Club name"
    hint="Everyone sees it in the lobby, on each night’s result and over the standings."
    saved={clubName}
    maxlength={POKER_LIMITS.titleCharacters}
    send={(name, options) => live.send('owner_name_club', { name }, options)}
    onclose={() => (isNaming = false)}
  />
{/if}
