<!-- @component An amount as this phone's locale writes it. Until it is clear, its form cannot be sent. -->
<script lang="ts">
  import { locale } from '#app/lib/text/formats.ts';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import { readAmount } from '#shared/games/poker/bank/read-amount.ts';
  import { untrack } from 'svelte';
  import { stakes } from '../live.ts';

  interface Props {
    label: string;
    /** Chips, or money in its smallest unit. Null while the text is empty, unclear or out of bounds. */
    value: number | null;
    /** Without it, this is an amount of the table's chips, and so is money if the stakes are. */
    decimals?: number;
    currency?: string;
    min?: number;
    /** Says why, in place of the usual complaint about an amount under `min`. */
    tooLittle?: string;
    max?: number;
    hint?: string;
  }

  let {
    label,
    value = $bindable(),
    decimals = stakes()?.decimals ?? 0,
    currency = decimals > 0 ? stakes()?.currency : undefined,
    min = 1,
    tooLittle,
    max = POKER_LIMITS.chips,
    hint,
  }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;
  let typed = $state.raw<{ text: string; gave: number | null } | null>(null);
  /** Half-typed text is not worth a complaint. */
  let isDone = $state(false);

  const written = (amount: number, useGrouping = true): string =>
    (amount / 10 ** decimals).toLocaleString(locale, { minimumFractionDigits: decimals, useGrouping });
  const isInBounds = (amount: number): boolean => amount >= min && amount <= max;

  const text = $derived(typed?.gave === value ? typed.text : value === null ? '' : written(value));
  const reading = $derived(readAmount(text, { decimals, currency, locale }));
  const choices = $derived(reading.kind === 'unsure' ? reading.choices.filter(isInBounds) : []);
  const problem = $derived.by(() => {
    const amount = value ?? (reading.kind === 'amount' ? reading.amount : null);
    if (amount !== null && amount < min) return tooLittle ?? `Enter at least ${written(min)}.`;
    if (amount !== null && amount > max) return `Enter at most ${written(max)}.`;
    if (value !== null) return '';
    if (choices.length > 0) return 'A point or a comma can mean decimals or thousands. Did you mean:';
    if (reading.kind === 'other-currency') return `This amount is in ${currency}, not ${reading.currency}.`;
    const why = reading.kind === 'unreadable' ? reading.why : null;
    if (why === 'negative') return 'Leave out the minus sign.';
    if (why === 'too-large') return `Enter at most ${written(max)}.`;
    if (why === 'too-precise' && decimals > 0) return `Use at most ${decimals} decimal places.`;
    return decimals > 0
      ? `Enter an amount, such as ${written(125 * 10 ** (decimals - 1))}.`
      : 'Enter a whole number.';
  });
  const isFaulted = $derived(isDone && problem !== '');

  $effect(() => input.setCustomValidity(problem));

  // The bounds can move to take in what was typed.
  $effect(() => {
    if (value === null && reading.kind === 'amount' && isInBounds(reading.amount)) read(text);
  });

  // "20" typed before the currency was chosen is 20 of it.
  const places = $derived(decimals);
  $effect(() => {
    void places;
    untrack(() => typed?.gave === value && read(typed.text));
  });

  function read(words: string): void {
    const now = readAmount(words, { decimals, currency });
    const gave = now.kind === 'amount' && isInBounds(now.amount) ? now.amount : null;
    typed = { text: words, gave };
    value = gave;
    isDone = false;
  }

  function complain(event: Event): void {
    event.preventDefault();
    isDone = true;
    input.form?.querySelector<HTMLElement>('input:invalid')?.focus();
  }

  function choose(amount: number): void {
    value = amount;
    typed = null;
    input.focus();
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    class="input"
    inputmode={decimals > 0 ? 'decimal' : 'numeric'}
    autocomplete="off"
    maxlength="30"
    aria-invalid={isFaulted}
    aria-describedby="{id}-note"
    value={text}
    bind:this={input}
    oninput={() => read(input.value)}
    onfocus={() => input.select()}
    onchange={() => (isDone = true)}
    oninvalid={complain}
  />
  {#if isFaulted}
    <div id="{id}-note" class="row error" role="alert">
      {problem}
      {#each value === null ? choices : [] as amount (amount)}
        <button type="button" class="button" onclick={() => choose(amount)}>{written(amount, false)}</button>
      {/each}
    </div>
  {:else if hint}
    <p id="{id}-note" class="hint">{hint}</p>
  {/if}
</div>

<style>
  .row {
    flex-wrap: wrap;
  }

  .hint {
    font-weight: 400;
  }
</style>
