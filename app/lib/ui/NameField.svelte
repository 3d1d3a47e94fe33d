<script lang="ts">
  interface Props {
    value: string;
    error: string;
    label?: string;
  }

  let { value = $bindable(), error = $bindable(), label = 'Your name' }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    class="input"
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
    enterkeyhint="go"
    spellcheck="false"
    maxlength="400"
    aria-invalid={error !== ''}
    aria-describedby="{id}-error"
    bind:value
    oninput={() => (error = '')}
    {@attach (input) => void (error && input.focus())}
  />
  {#if error}<p id="{id}-error" class="error" role="alert">{error}</p>{/if}
</div>
