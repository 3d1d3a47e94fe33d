import { confirm } from './confirm.svelte.ts';

/** The share sheet opens only just after a tap, so a file that was slow to make asks for another. */
async function offerToShare(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // Closing the sheet rejects too, and is not a failure.
    if ((error as DOMException).name !== 'NotAllowedError') return;
    if (await confirm({ title: 'Your file is ready', detail: file.name, action: 'Save or share' }))
      await offerToShare(file);
  }
}

export function downloadCsv(fileName: string, text: string): void {
  download(new File([text], fileName, { type: 'text/csv' }));
}

/** Opens the share sheet, or downloads the file where there is none. */
export function shareFile(file: File): void {
  if (navigator.canShare?.({ files: [file] })) void offerToShare(file);
  else download(file);
}

export function download(file: File): void {
  // An app installed on an iPhone cannot download.
  const isInstalledOnIphone = 'standalone' in navigator && navigator.standalone;
  if (isInstalledOnIphone && navigator.canShare?.({ files: [file] })) return void offerToShare(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
