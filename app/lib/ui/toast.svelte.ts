const SHOWN_MS = 4500;

/** `layers` are the toasts rendered now. Only the last speaks, since a dialog hides the page beneath it. */
export const toasts = $state<{ text: string; layers: string[] }>({ text: '', layers: [] });
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  toasts.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toasts.text = ''), SHOWN_MS + text.length * 20);
}

/** For a sentence that is empty until its catalogue has arrived. */
export function toastWhenWorded(sentence: () => string): void {
  const stop = $effect.root(() => {
    $effect(() => {
      const text = sentence();
      if (!text) return;
      toast(text);
      stop();
    });
  });
}
