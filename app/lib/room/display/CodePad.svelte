<!-- @component Six letters, by a TV's remote control: arrow keys and Enter. A keyboard or a finger works too. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { CODE_ALPHABET, CODE_LENGTH, parseCode } from '#shared/protocol/codes.ts';

  /** With the two keys after the alphabet, three full rows. */
  const COLUMNS = 7;
  const STEPS: Record<string, [across: number, down: number]> = {
    // @wc-ignore
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  interface Props {
    title: string;
    label: string;
    /** What was wrong with `tried`. */
    error?: string;
    tried?: string;
    /** Null if OK is pressed with no whole code. */
    onenter: (code: string | null) => void;
  }

  const { title, label, error = '', tried = '', onenter }: Props = $props();
  let typed = $state(untrack(() => tried));
  let field = $state<HTMLElement>();
  let pad = $state<HTMLElement>();

  function set(text: string): void {
    typed = text;
    if (parseCode(text)) onenter(parseCode(text));
  }

  /** As on the pad, a letter after the sixth starts a new code. */
  function type(event: Event & { currentTarget: HTMLInputElement }): void {
    const { currentTarget: input } = event;
    const isFull = typed.length === CODE_LENGTH && /^\w+$/.test(typed);
    if (isFull && input.value.length > CODE_LENGTH && event instanceof InputEvent)
      input.value = event.data ?? input.value;
    set(input.value);
  }

  function steer(event: KeyboardEvent): void {
    const keys = [...(pad?.querySelectorAll('button') ?? [])];
    const at = keys.findIndex((key) => key === document.activeElement);
    const [across, down] = STEPS[event.key] ?? [0, 0];
    if (/^(\w|Backspace)$/.test(event.key)) field?.focus();
    if (at < 0 ? down === 0 : across + down === 0) return;
    event.preventDefault();
    // Off one edge is on at the other, so no key is more than four presses away.
    const column = (at + across + COLUMNS) % COLUMNS;
    const row = (at - (at % COLUMNS) + down * COLUMNS + keys.length) % keys.length;
    keys[at < 0 ? 0 : row + column]?.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onenter(parseCode(typed));
  }

  const focusPad = (): void => pad?.querySelector('button')?.focus();
  onMount(focusPad);
  // The router takes the focus away once a page has opened.
  afterNavigate(focusPad);
</script>

<svelte:head><title>{title} · Tableside</title></svelte:head>
<svelte:window onkeydown={steer} />

<main>
  <form onsubmit={submit}>
    <h1>{title}</h1>
    <label for="letters">{label}</label>
    <input
      id="letters"
      class="input"
      placeholder={'·'.repeat(CODE_LENGTH)}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      aria-describedby="letters-error"
      bind:this={field}
      value={typed}
      oninput={type}
    />
    <p id="letters-error" class="error" role="alert">{typed === tried ? error : ''}</p>
    <div class="pad" bind:this={pad}>
      {#each CODE_ALPHABET as letter (letter)}
        <button
          type="button"
          class="button"
          onclick={() => set(typed.length < CODE_LENGTH ? typed + letter : letter)}
        >
          {letter}
        </button>
      {/each}
      <button type="button" class="button" aria-label="Delete" onclick={() => set(typed.slice(0, -1))}>
        ⌫
      </button>
      <button class="button">OK</button>
    </div>
  </form>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: 0.6em;
    font-size: max(16px, min(3.4vh, 3vw));
    text-align: center;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    width: min(100%, 31em);
  }

  h1 {
    font-size: 2.2em;
  }

  input {
    padding-block: 0.1em;
    font:
      800 min(3.6em, 15vw) ui-monospace,
      monospace;
    letter-spacing: 0.2em;
    text-align: center;
    text-transform: uppercase;
  }

  .error {
    min-height: 1.4em;
  }

  .pad {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.4em;
  }

  button {
    min-width: 0;
    padding: 0.4em 0;
    font-size: min(1.6em, 5.5vw);

    &:focus {
      outline: 0.14em solid var(--ink);
      background: var(--gold);
      color: var(--on-gold);
    }
  }
</style>
