import { SOURCE_LIMITS, whyUnreadable, type Unreadable } from './read-list.ts';
import type { Sheet } from './workbook.ts';

export type OpenedFile = { sheets: Sheet[]; unreadable?: never } | { sheets?: never; unreadable: Unreadable };

/** Unlike `file.text()`, this reads UTF-16 too. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsText(file);
  });
}

/** A text file is one sheet. Rejects if the file, or the code for workbooks, cannot be fetched. */
export async function openFile(file: Blob): Promise<OpenedFile> {
  if (file.size > SOURCE_LIMITS.bytes) return { unreadable: 'too-large' };
  const text = await textOf(file);
  if (text.startsWith('PK\x03\x04')) {
    const { sheetsOf } = await import('./workbook.ts');
    const sheets = await sheetsOf(new Uint8Array(await file.arrayBuffer()));
    return typeof sheets === 'string' ? { unreadable: sheets } : { sheets };
  }
  const unreadable = whyUnreadable(text);
  return unreadable ? { unreadable } : { sheets: [{ name: '', text }] };
}
