import type { Words } from '../text/wording.ts';

export const words = (({ number }) => ({
  'protocol.theHost': () => 'The host',
  'protocol.unknown': () => '(Written by a newer version.)',
  'protocol.nameTooLong': (longest: number) => `Name must be at most ${number(longest)} characters.`,
  'protocol.nameTooShort': (shortest: number) => `Name must be at least ${number(shortest)} characters.`,
  'protocol.noNetwork': () => 'No connection. Check the wifi and try again.',
  'protocol.gameNotFound': () => 'Game not found. Check the code and try again.',
  'protocol.roomDeleted': () => 'This game has been deleted.',
  'protocol.serverBusy': () => 'The server cannot save right now. Your taps are kept and will be sent again.',
  'protocol.quotaSpent': () => 'The server has used up its daily allowance. It is back at midnight UTC.',
  'protocol.internalError': () => 'Something went wrong, and nothing was changed. Try again.',
})) satisfies Words;

declare module '../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
