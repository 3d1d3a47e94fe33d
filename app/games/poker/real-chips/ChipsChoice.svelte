<!-- @component Real chips or the phones'. It is sent at once, since the rest of the set-up follows from it. -->
<script lang="ts">
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { pokerRoom } from '../live.ts';

  const live = pokerRoom();
  const chips = $derived(
    live.sending('owner_update_config').at(-1)?.payload.chips ?? live.room.settings.chips,
  );
</script>

<Toggle
  label="We have real chips"
  hint="The app is the bank and the clock."
  checked={chips === 'real'}
  onchange={(isReal) => live.send('owner_update_config', { chips: isReal ? 'real' : 'virtual' })}
/>
