import { locale } from '#app/lib/text/formats.ts';

export const timeOfDay = new Intl.DateTimeFormat(locale, { timeStyle: 'short' });
