import { previewShowdown } from '#shared/games/poker/hand/showdown.ts';
import { TestRoom } from './test-room.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Di', 'Eve', 'Fay', 'Gus', 'Hal', 'Ivy', 'Jo'];

/** The cheapest way to stay in. */
export function passive({ actions }) {
  return actions.find((action) => ['check', 'call', 'bring-in'].includes(action));
}

/** The `potWinners` for a showdown at which every share is ranked alike. */
export function winnersBy({ pots, shares }, ranking) {
  return previewShowdown(pots, shares, Array(shares.length).fill(ranking)).potWinners;
}

/** A poker room with a phone for each stack, seated in order. Ana is the host and has the first button. */
export class PokerTable extends TestRoom {
  constructor(stacks, settings = {}) {
    super('poker');
    this.players = stacks.map((startingStack, index) => this.seat(NAMES[index], { startingStack }));
    [this.host] = this.players;
    this.host.must('owner_update_config', settings);
  }

  /** The table as the host sees it. */
  get view() {
    return this.host.room;
  }

  get stacks() {
    return this.view.players.map(({ stack }) => stack);
  }

  /** The button's seat, then the blinds'. */
  get positions() {
    return [this.view.dealerButtonSeat, this.view.smallBlindSeat, this.view.bigBlindSeat];
  }

  /** Each pot as its amount and the sorted names of those who can win it. */
  get pots() {
    const nameOf = (id) => this.view.people.find((person) => person.id === id).name;
    return this.view.pots.map(({ amount, eligiblePlayerIds }) => [
      amount,
      ...eligiblePlayerIds.map(nameOf).sort(),
    ]);
  }

  get onTurn() {
    return [...this.phones].find((phone) => phone.id === this.view.waitingOn[0]);
  }

  seat(username, payload = {}) {
    const phone = this.phone(username, { patches: true });
    phone.must('take_seat', { username, ...payload });
    return phone;
  }

  /** Plays moves such as "call" or "raise 40", each from the phone on turn. */
  play(...moves) {
    for (const [action, amount] of moves.map((move) => move.split(' '))) {
      this.onTurn.must('player_action', { action, amount: amount && Number(amount) });
    }
  }

  deal(...moves) {
    this.host.must('owner_start_hand');
    this.play(...moves);
  }

  /** Deals this game, whatever the table's own is. */
  dealGame(game, ...moves) {
    this.host.must('owner_start_hand', { game });
    this.play(...moves);
  }

  open(phone, ...moves) {
    this.host.must('choose_opener', { playerId: phone.id });
    this.play(...moves);
  }

  checkDown() {
    while (this.view.turn || this.view.openers.length > 0) {
      if (this.view.turn) this.play(passive(this.view.turn));
      else this.open({ id: this.view.openers[0] });
    }
  }

  foldRound() {
    this.deal();
    while (this.view.turn) this.play('fold');
  }

  /** Pays the showdown: the best hand's phone first, with an array for a tie. */
  award(...phones) {
    const ranking = phones.map((tied) => [tied].flat().map(({ id }) => id));
    return this.host.must('owner_select_winners', { potWinners: winnersBy(this.view, ranking) });
  }
}

/** All of a room's history, newest first. */
export function wholeHistory(phone, kind) {
  const entries = [];
  for (let before; before !== null;) {
    const page = phone.history({ kind, before, limit: 200 });
    entries.push(...page.entries);
    before = page.next;
  }
  return entries;
}
