/** The first is the language of the source, and of a phone that asks for none of the others. */
export const LANGUAGES = ['en'];

/** @typedef {{ name: string, folder: string, include: string[], ignore?: string[] }} Area */

/** What it takes to show Home and the join form. */
const FIRST_SCREENS = [
  'app/routes/{Home,Wordmark}.svelte',
  'app/lib/ui/{Install,GamePicker,NameField}.svelte',
];

/**
 * An area has one catalogue for each language, in its `folder`. A phone fetches it with the area's code.
 * @type {Area[]}
 */
export const AREAS = [{ name: 'shell', folder: 'app/catalogues/shell', include: FIRST_SCREENS }];
