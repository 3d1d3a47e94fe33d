<!-- @component How the person whom I owe likes to be paid. A link stays text, so nobody is sent anywhere by a tap. -->
<script lang="ts">
  import { copy } from '#app/lib/ui/clipboard.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import type { Payment } from '#shared/games/poker/bank/night.ts';
  import { pokerRoom } from '../live.ts';

  const { payment }: { payment: Payment } = $props();
  const live = pokerRoom();
  const text = $derived(live.room.you.seats[payment.from]?.payTo[payment.to]);
</script>

{#if text}
  <div class="row">
    <bdi class="grow hint">{text}</bdi>
    <button
      class="button quiet"
      aria-label="Copy how to pay {live.nameOf(payment.to)}"
      onclick={() => copy(text, 'Payment details')}
    >
      <Icon name="copy" />Copy
    </button>
  </div>
{/if}

<style>
  div {
    flex-basis: 100%;
    min-width: 0;
  }

  bdi {
    overflow-wrap: anywhere;
    text-align: left;
  }
</style>
