<script lang="ts">
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';

  interface Props {
    legend: string;
    people: PlayerId[];
    /** In the order of `people`. */
    picked: PlayerId[];
  }

  let { legend, people, picked = $bindable() }: Props = $props();
  const live = pokerRoom();

  function set(id: PlayerId, isPicked: boolean): void {
    picked = people.filter((other) => (other === id ? isPicked : picked.includes(other)));
  }
</script>

<fieldset class="stack">
  <legend>{legend}</legend>
  <div class="card list">
    {#each people as id (id)}
      <Toggle label={live.nameOf(id)} checked={picked.includes(id)} onchange={(is) => set(id, is)} />
    {/each}
  </div>
</fieldset>

<style>
  .card {
    padding-block: var(--space-1);
  }
</style>
