<script lang="ts">
  interface Props {
    text: string;
    describedBy: string;
    onedit: (text: string) => void;
    /** Instead of `onedit`, when all that was there has been typed or pasted over. */
    onreplace: (text: string) => void;
  }

  const { text, describedBy, onedit, onreplace }: Props = $props();
  let isReplacing = false;

  /** A browser takes minutes to draw a tower of accents. What is left of one is still too long for a square. */
  const drawable = (text: string): string => text.replace(/([\p{M}\u200d]{130})[\p{M}\u200d]+/gu, '$1');

  function report({ value }: HTMLTextAreaElement): void {
    (isReplacing ? onreplace : onedit)(value);
  }

  function beforeInput(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { currentTarget: box, data } = event;
    isReplacing = box.selectionEnd - box.selectionStart >= box.value.trim().length;
    if (!data || drawable(data) === data) return;
    event.preventDefault();
    box.setRangeText(drawable(data), box.selectionStart, box.selectionEnd, 'end');
    report(box);
  }
</script>

<label class="field">
  Paste or type, one challenge a line
  <textarea
    class="input"
    rows="6"
    dir="auto"
    aria-describedby={describedBy}
    value={drawable(text)}
    onbeforeinput={beforeInput}
    oninput={({ currentTarget }) => report(currentTarget)}></textarea>
</label>

<style>
  textarea {
    flex: none;
    font-size: 16px;
    resize: vertical;
  }
</style>
