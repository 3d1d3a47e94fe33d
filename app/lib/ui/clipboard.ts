import { toast } from './toast.svelte.ts';

/** Plain http has no clipboard API, and only the older command works there. */
function copyBySelecting(text: string): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, className: 'unseen' });
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  return copied;
}

export async function copy(text: string, what: string): Promise<void> {
  const written = navigator.clipboard?.writeText(text).then(() => true);
  const copied = (await written?.catch(() => false)) || copyBySelecting(text);
  // @wc-context: the noun may have any gender and number, so "Copied: {0}" will do
  const done = `${what} copied.`;
  toast(copied ? done : 'This browser would not copy that.');
}

/** Opens the phone's share sheet, or copies where there is none. */
export async function share(data: { url: string } | { text: string }, what: string): Promise<void> {
  // Closing the share sheet rejects, and is not a failure.
  if (navigator.share) await navigator.share(data).catch(() => undefined);
  else await copy('url' in data ? data.url : data.text, what);
}
