import { guardTaps } from '#app/lib/ui/tap-guard.ts';
import {
  awardPot,
  previewShowdown,
  type Award,
  type Pot,
  type PotWinners,
} from '#shared/games/poker/hand/showdown.ts';
import { shareName } from '#shared/games/poker/variants/names.ts';
import type { PlayerId } from '#shared/protocol/view.ts';
import type { PokerRoom } from '../live.ts';
import { winnersIn } from '../table/prompt.ts';
import type { SeatQuestion } from '../table/question.ts';
import { potHeading } from '../table/words.ts';

type Ask = NonNullable<ReturnType<typeof previewShowdown>['ask']>;

/** As many as fit beside a seat. */
const NOTE_LINES = 2;

/**
 * The dealer's answers at one showdown. A tap answers the open question and moves on to the next.
 * Once none is left, or after "Tie", a tap changes the last answer instead.
 */
export class Winners implements SeatQuestion {
  readonly #live: PokerRoom;
  #answers = $state.raw<{ ask: Ask; ids: PlayerId[] }[]>([]);
  #agreed = $state.raw<Award[]>([]);
  isTying = $state(false);

  readonly #preview = $derived.by(() => {
    const { pots, shares } = this.#live.room;
    const rankings = shares.map((_, index) =>
      this.#answers.filter(({ ask }) => ask.shareIndex === index).map(({ ids }) => ids),
    );
    return previewShowdown(pots, shares, rankings);
  });
  /** The question that a tap now answers. */
  readonly #asked = $derived.by(() => (!this.isTying && this.#preview.ask) || this.#answers.at(-1)?.ask);

  constructor(live: PokerRoom) {
    this.#live = live;
  }

  get isComplete(): boolean {
    return this.#preview.ask === null;
  }

  get hasAnswers(): boolean {
    return this.#answers.length > 0;
  }

  get mayTie(): boolean {
    return Boolean(this.#answers.at(-1)?.ids.length);
  }

  get mayBeNobody(): boolean {
    return !this.isTying && Boolean(this.#preview.ask?.mayBeNobody);
  }

  get awards(): Award[] {
    return this.#withAgreed(this.#preview.awards);
  }

  get potWinners(): PotWinners[] {
    return this.#withAgreed(this.#preview.potWinners);
  }

  get candidates(): PlayerId[] {
    return this.#asked?.pot.eligiblePlayerIds ?? [];
  }

  get title(): string {
    const { pots, shares } = this.#live.room;
    const ask = this.#asked;
    if (!ask || (this.isComplete && !this.isTying)) return 'Ready to pay';
    const index = pots.findIndex(({ id }) => id === ask.pot.id);
    const about = [
      ...(index === 0 ? [] : [potHeading(index, pots.length)]),
      ...(shares.length > 1 ? [this.#live.say(shareName(ask.share))] : []),
    ].join(' · ');
    if (this.isTying) return 'Who tied with them?';
    // A number stays on the line of its word.
    const unbroken = about.replace(/ (?=\d)/g, '\u00a0');
    return about ? `${unbroken}: who wins?` : 'Tap the winner';
  }

  get hint(): string | undefined {
    if (!this.isComplete || !this.hasAnswers) return undefined;
    return winnersIn(this).length > 1 ? 'Tap the pot to see the split' : 'Tap another seat for a tie';
  }

  noteOn(id: PlayerId): string | null {
    const won = this.#answers.filter(({ ids }) => ids.includes(id));
    if (won.length === 0) return null;
    const { shares } = this.#live.room;
    if (shares.length === 1) return '';
    const names = shares
      .filter((_, index) => won.some(({ ask }) => ask.shareIndex === index))
      .map((share) => this.#live.say(shareName(share)));
    return names.length > NOTE_LINES ? `Wins ${names.length} shares` : names.join('\n');
  }

  /** Null is "No low". */
  answer(id: PlayerId | null): void {
    const { ask } = this.#preview;
    const last = this.#answers.at(-1);
    if (ask && !this.isTying) {
      this.#set([...this.#answers, { ask, ids: id ? [id] : [] }]);
    } else if (last && id) {
      const ids = last.ids.includes(id) ? last.ids.filter((other) => other !== id) : [...last.ids, id];
      this.#set([...this.#answers.slice(0, -1), ...(ids.length > 0 ? [{ ...last, ids }] : [])]);
    }
    // The second half of a double tap would answer the next question, or take this answer back.
    guardTaps();
  }

  back(): void {
    this.#set(this.isTying ? this.#answers : this.#answers.slice(0, -1));
  }

  /** Divides one whole pot as the players agreed. */
  agree(pot: Pot, ids: PlayerId[], amounts: number[]): void {
    this.#agreed = [...this.#agreed.filter(({ potId }) => potId !== pot.id), awardPot(pot, ids, amounts)];
  }

  #set(answers: { ask: Ask; ids: PlayerId[] }[]): void {
    this.#answers = answers;
    this.#agreed = [];
    this.isTying = false;
  }

  #withAgreed<Entry extends PotWinners>(entries: Entry[]): (Entry | Award)[] {
    const agreed = this.#agreed;
    return [...entries.filter((entry) => agreed.every(({ potId }) => potId !== entry.potId)), ...agreed];
  }
}
