const SAVE_AS = 'Copy the challenges and paste them here, or save them as “CSV UTF-8”.';

export const WRONG_LETTERS = `Some letters here cannot be read, because the list was not saved as UTF-8. ${SAVE_AS}`;

/** What other alphabets and old Mac files turn into when they are read as Windows-1252. */
export const MISREAD_AS_WESTERN = /[\u00a1-\u00ff]{5}|[a-z][ŽŠŒ]|[a-z][³¹¿][a-z]/;

/** Each sign, with what to tell the player. */
const NOT_A_LIST: [RegExp, string][] = [
  [/^(PK\p{Cc}{2}|ÐÏ\p{Cc}à)/u, `This is a workbook or document, such as .xlsx or .docx. ${SAVE_AS}`],
  [/^(‰PNG|ÿØÿ|GIF8[79]a|RIFF[^]{4}WEBP)/, 'This is a picture. Type or paste the challenges as text.'],
  [/^%PDF-/, `This is a PDF. ${SAVE_AS}`],
  [/^\s*(\{\\rtf|<!doctype|<html|<\?xml)/i, `This is a web page or formatted text. ${SAVE_AS}`],
  [/^(ÿþ|þÿ)/, `This file was saved as UTF-16 (“Unicode text”). ${SAVE_AS}`],
  [/\ufffd|Ã[\u0080-\u00bf]|â€|[\u0080-\u009f]/, WRONG_LETTERS],
  [/(?!\s)\p{Cc}/u, `This is not plain text. ${SAVE_AS}`],
];

/** Why this would make garbled squares, or null for text that can be read. */
export function whyUnreadable(text: string): string | null {
  return NOT_A_LIST.find(([sign]) => sign.test(text))?.[1] ?? null;
}
