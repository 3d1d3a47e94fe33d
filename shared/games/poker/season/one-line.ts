import { cleanText } from '../../../protocol/names.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { fact } from '../../../text/fact.ts';

export function oneLine(typed: string, most: number): string {
  const text = cleanText(typed);
  return text.length <= most ? text : refuse('TEXT_TOO_LONG', fact('season.tooLong', most));
}
