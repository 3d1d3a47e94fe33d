<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { keepInstallOffer } from '#app/lib/phone/install.svelte.ts';
  import { updates } from '#app/lib/phone/updates.svelte.ts';
  import { dropGuardedClicks, holdsScreens } from '#app/lib/ui/tap-guard.ts';
  import Toast from '#app/lib/ui/Toast.svelte';
  import '#app/styles/tokens.css';
  import '#app/styles/base.css';
  import '#app/styles/controls.css';

  const { children }: { children: Snippet } = $props();

  keepInstallOffer();
  onMount(() => window.appStarted());
  onMount(() => updates.start());
  onMount(() => dropGuardedClicks(document.documentElement));
</script>

<svelte:document onvisibilitychange={() => document.hidden || updates.check()} />

<Toast />
<div {@attach holdsScreens}>{@render children()}</div>
