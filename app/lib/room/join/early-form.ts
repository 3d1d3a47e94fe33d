/** The form that app.html shows while the app downloads, until the app has something to put in its place. */
export function earlyForm(): HTMLFormElement | undefined {
  return document.forms.namedItem('early') ?? undefined;
}

export function earlyName(): HTMLInputElement | undefined {
  return earlyForm()?.querySelector('input') ?? undefined;
}

export function removeEarlyForm(): void {
  earlyForm()?.parentElement?.remove();
}

/** Moves the caret before the early form goes, so that the keyboard stays up. Says whether Join was tapped. */
export function takeOverEarlyForm(input: HTMLInputElement | null | undefined): boolean {
  const early = earlyName();
  const wasSent = Boolean(earlyForm()?.querySelector('[aria-busy]'));
  if (early === document.activeElement) {
    input?.focus({ preventScroll: true });
    input?.setSelectionRange(early.selectionStart, early.selectionEnd);
  }
  removeEarlyForm();
  return wasSent;
}
