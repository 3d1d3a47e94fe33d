<!-- @component Cloudflare's daily quota is spent: when it ends, and how to play meanwhile. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { goHome } from '#app/lib/room/frame/go-home.ts';
  import { language } from '#app/lib/text/formats.ts';
  import { MINUTE_MS } from '#shared/protocol/limits.ts';
  import type { GameId } from '#shared/protocol/view.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { quotaEndsAt, quotaEndTime } from './quota.svelte.ts';

  interface Props {
    game?: GameId;
    /** This phone has a game on the server. */
    isInGame?: boolean;
    onclose: () => void;
  }

  const { game, isInGame = false, onclose }: Props = $props();

  const minutes = Math.ceil((quotaEndsAt() - Date.now()) / MINUTE_MS);
  const inWords = new Intl.RelativeTimeFormat(language);
  const wait =
    minutes < 90 ? inWords.format(minutes, 'minute') : inWords.format(Math.round(minutes / 60), 'hour');

  async function playHere(): Promise<void> {
    const path = game ? `/play?game=${game}` : '/play';
    // Or the game would ask whether they mean to leave.
    if (isInGame) await goHome();
    await goto(path);
  }
</script>

<Sheet title="The server is at its daily limit" {onclose}>
  <p>
    It has used up its free allowance for today, and is back at <b>{quotaEndTime()}</b>, {wait}. Your wifi is
    fine.
  </p>
  {#if isInGame}<p>Your seat and your taps are kept, and this game carries on then.</p>{/if}
  <p>Until then, everyone can play a new game on one phone.</p>
  <button class="button primary" onclick={playHere}>Play on this device</button>
</Sheet>
