import { formatsFor, type Formats } from '#shared/text/formats.ts';

/** `app.html` chooses it. Tests have no page, and read the source's English. */
export const language: string = globalThis.document?.documentElement.lang ?? 'en';

/** How this phone writes amounts and lists. */
export const formats: Formats = formatsFor(language);

export const { number, money, list, plural } = formats;
