import type { PlayerId } from '../../../protocol/view.ts';
import type { Money } from '../../../text/fact.ts';
import type { Words } from '../../../text/wording.ts';

const MOST_NAMED = 5;

export const words = (({ name, names, number, money, plural, typed }) => ({
  'season.tooLong': (most: number) => `Use at most ${number(most)} characters.`,
  'season.notInRoom': () => 'One of those players is not in this room.',
  'season.costNeedsName': () => 'Say what the cost was for.',
  'season.costNeedsValue': (currency: string) =>
    `This night is not played for ${typed(currency)}. Check its chip value first.`,
  'season.tooManyCosts': (most: number) => `One night keeps at most ${number(most)} shared costs.`,
  'season.costNotFound': () => 'That cost has been removed already.',
  'season.addedCost': (by: PlayerId, payer: PlayerId, amount: Money, what: string, among: PlayerId[]) =>
    among.length > MOST_NAMED
      ? `${name(payer)} paid ${money(amount)} for ${typed(what)}, shared by ${number(among.length)} players. Entered by ${name(by)}.`
      : `${name(payer)} paid ${money(amount)} for ${typed(what)}, shared by ${names(among)}. Entered by ${name(by)}.`,
  'season.removedCost': (by: PlayerId, what: string) => `${name(by)} removed the cost of ${typed(what)}.`,
  'season.nothingToRoll': () => 'No earlier debt is between tonight’s players, in tonight’s currency.',
  'season.nothingRolled': () => 'No earlier debt is in tonight’s payments.',
  'season.rolledDebts': (by: PlayerId, count: number) =>
    `${name(by)} rolled ${plural(count, ['# earlier debt', '# earlier debts'])} into tonight’s payments.`,
  'season.unrolledDebts': (by: PlayerId, count: number) =>
    `${name(by)} took ${plural(count, ['# earlier debt', '# earlier debts'])} out of tonight’s payments.`,
  'season.changedPayTo': (player: PlayerId) => `${name(player)} changed how they like to be paid.`,
  'season.namedClub': (by: PlayerId, club: string) => `${name(by)} named the club ${typed(club)}.`,
  'season.unnamedClub': (by: PlayerId) => `${name(by)} removed the club’s name.`,
  'season.empty': () => 'This season has no finished night yet.',
  'season.started': (by: PlayerId, season: number) => `${name(by)} started season ${number(season)}.`,
  'season.notHere': (player: PlayerId) => `${name(player)} is not playing tonight.`,
})) satisfies Words;

declare module '../../../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
