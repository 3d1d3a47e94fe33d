import { formatsFor, type Formats } from '#shared/text/formats.ts';

/** `app.html` chooses both. Tests have no page, and read the source's English. */
const { lang = 'en', dataset } = globalThis.document?.documentElement ?? {};

/** Names the catalogues: `pt` for a page in `pt-BR`. */
export const language: string = lang.replace(/-.*/, '');

/** For whatever writes or reads numbers, dates and times. Undefined stands for the device's own. */
export const locale: string | undefined = dataset?.locale;

export const formats: Formats = formatsFor(lang, locale);

export const { number, money, list, plural } = formats;
