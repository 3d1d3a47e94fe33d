import { formatsFor, type Formats } from '#shared/text/formats.ts';

/** How this phone writes amounts and lists. Tests have no page, and read the source's English. */
export const formats: Formats = formatsFor(globalThis.document?.documentElement.lang ?? 'en');

export const { number, money, list, plural } = formats;
