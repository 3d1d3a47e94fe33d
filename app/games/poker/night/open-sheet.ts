import { createContext } from 'svelte';
import type { NightRecord } from '#shared/games/poker/state.ts';
import type { SheetName } from './sheet-names.ts';

export interface OpenSheet {
  name: SheetName;
  /** The night it is about, if not tonight. */
  earlier?: () => NightRecord | undefined;
  /** The sheet's form has done its job. */
  onsent?: () => void;
}

/** For one of the night's sheets to open another over itself. */
export const [sheetOpener, provideSheetOpener] = createContext<(sheet: OpenSheet) => void>();
