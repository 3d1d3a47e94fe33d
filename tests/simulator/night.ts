import assert from 'node:assert/strict';
import { GAME_IDS } from '#shared/games/registry.ts';
import { CROWD_ABOVE, MINUTE_MS, SECOND_MS } from '#shared/protocol/limits.ts';
import { peopleWithPhones } from '#shared/room/people/people.ts';
import { sessionOf } from '../support/test-room.ts';
import { checkCalm, checkExactlyOnce, checkHandovers, checkInSync } from './checks.ts';
import { FakeClock } from './clock.ts';
import { diceFor } from './dice.ts';
import { FAULTS, heal } from './faults.ts';
import { doorMove, nextTap } from './moves.ts';
import { Phone } from './phone.ts';
import { checkRecovery } from './recovery.ts';
import { FakeServer } from './server.ts';
import { isStrangersName, Strangers } from './strangers.ts';
import { Watcher } from './watcher.ts';

const NAMES = ['Ana', 'Ben', 'Cyd', 'Dee'];
/** From this seed up to the crowds, the night begins with poker, and poker has real chips. */
const FIRST_REAL_CHIPS_SEED = 500_000;
/** From this seed on, the room is a crowd. */
const FIRST_CROWD_SEED = 1_000_000;
const GUESTS = Array.from({ length: CROWD_ABOVE + 2 }, (_, index) => `Wedding guest ${index}`);
const STORMY_STEPS = 120;
const MOST_STEPS_TO_FINISH = 600;

/** One game night. Its seed decides everything that happens. */
export class Night {
  clock = new FakeClock();
  taps = [];
  faults = [];

  constructor(seed) {
    this.dice = diceFor(seed);
    this.server = new FakeServer(this.clock, this.dice.random);
    this.strangers = new Strangers(this);
    this.watcher = this.server.watcher = new Watcher(this);
    this.everyPhone = NAMES.slice(0, this.dice.between(2, 4)).map((name) => new Phone(this.server, name));
    if (this.dice.chance(0.2)) this.everyPhone.push(new Phone(this.server, 'TV', { display: true }));
    this.hasRealChips = seed >= FIRST_REAL_CHIPS_SEED && seed < FIRST_CROWD_SEED;
    this.server.create(
      this.hasRealChips ? 'poker' : GAME_IDS[seed % GAME_IDS.length],
      sessionOf('Ana'),
      'Ana',
    );
    for (const phone of this.phones) phone.openTab();
    if (seed >= FIRST_CROWD_SEED) this.#gatherCrowd();
  }

  #gatherCrowd() {
    for (const name of GUESTS) {
      this.everyPhone.push(new Phone(this.server, name));
      this.everyPhone.at(-1).openTab();
    }
    this.pass(SECOND_MS);
    this.answerTheDoor();
    this.pass(SECOND_MS);
  }

  get phones() {
    return this.everyPhone.filter(({ isDead }) => !isDead);
  }

  get tabs() {
    return this.phones.flatMap(({ tabs }) => tabs);
  }

  /** When a passing fault ends. Some last long enough for a stand-in. */
  soon(task) {
    this.clock.after(this.dice.between(500, this.dice.chance(0.2) ? 3 * MINUTE_MS : 10 * SECOND_MS), task);
  }

  /** A battery dies for good, and its owner borrows a phone. Once a night, so that someone is left to approve. */
  replace(phone) {
    const isPlayer = Object.values(this.server.state.people).some(({ name }) => name === phone.name);
    if (isPlayer && !this.everyPhone.some(({ isDead }) => isDead)) this.borrowFor(phone);
  }

  borrowFor(phone) {
    phone.isDead = true;
    phone.link.goDown('hangs');
    for (const tab of phone.tabs) tab.close();
    const borrowed = new Phone(this.server, phone.name, {
      session: sessionOf(`borrowed ${this.everyPhone.length}`),
    });
    this.everyPhone.push(borrowed);
    borrowed.openTab();
    return borrowed;
  }

  storm() {
    const { dice } = this;
    for (let step = 0; step < STORMY_STEPS; step++) {
      if (dice.chance(0.2)) {
        const [name, strike] = dice.pick(Object.entries(FAULTS));
        const tab = dice.pick(this.tabs);
        this.faults.push(name);
        strike(this, tab.phone, tab);
      }
      if (dice.chance(0.3)) this.strangers.act();
      this.#tap(dice.pick(this.tabs), false);
      this.pass(dice.chance(0.01) ? dice.between(30_000, 130_000) : dice.pick([0, 5, 50, 200, 900]));
    }
  }

  /** With the network healed, the table must be able to finish a round and all be back in the room. */
  finish() {
    heal(this);
    this.strangers.leave();
    const rounds = this.watcher.rounds.size;
    const isDone = () =>
      this.watcher.rounds.size > rounds && this.tabs.every(({ client }) => client.health !== 'refused');
    for (let step = 0; !isDone(); step++) {
      assert(step < MOST_STEPS_TO_FINISH, `The table is stuck in ${this.server.state.game}`);
      if (step === MOST_STEPS_TO_FINISH / 2) this.#chargeIfAlone();
      const { revision } = this.server.state;
      for (const tab of this.tabs) this.#tap(tab, true);
      this.pass(50);
      if (this.server.state.revision === revision) this.pass(SECOND_MS);
    }
    this.settle();
  }

  /** Everyone asks for their seat and answers requests, and nobody plays. */
  answerTheDoor() {
    for (const tab of this.tabs) this.#tap(tab, true, doorMove);
  }

  settle() {
    // Frames that were held up have yet to arrive, and they can lock someone out again.
    this.pass(15 * SECOND_MS);
    this.clock.until(() =>
      this.tabs.every(({ isInSync, client }) => isInSync || client.health === 'refused'),
    );
    if (this.tabs.some(({ client }) => client.health === 'refused')) this.finish();
  }

  /** With no regular to approve another phone, its owner must find a charger. */
  #chargeIfAlone() {
    const dead = this.everyPhone.find(({ isDead }) => isDead);
    const inRoom = peopleWithPhones(this.server.state);
    const mayApprove = ({ name, isRegular }) => isRegular && name !== dead.name && !isStrangersName(name);
    if (!dead || inRoom.some(mayApprove)) return;
    Object.assign(dead, { isDead: false }).link.comeBack();
    dead.openTab();
  }

  #tap({ client, phone, isHidden }, earnest, choose = nextTap) {
    if (isHidden) return;
    if (client.health === 'refused') {
      client.rejoinWith({ claimName: client.trouble?.claim?.denied ? '' : phone.name });
      return;
    }
    if (earnest && client.pending.length > 0) return;
    const tap = client.room && !phone.display && choose(client.room, phone, this, earnest);
    if (!tap) return;
    const id = this.taps.length + 1;
    const square = tap.key && `${phone.session} ${tap.key}`;
    this.taps.push({ id, phone, square, type: tap.type, game: client.room.game, as: tap.as });
    // The room ignores a field that it does not know, so the tap can be followed through resends.
    client.send({ ...tap, payload: { ...tap.payload, tap: id } });
  }

  pass(ms) {
    this.clock.pass(ms);
    if (this.server.crashes.length > 0) throw this.server.crashes[0];
  }
}

/** Plays one night through faults, heals it, and throws unless nothing was lost. Returns what happened, counted. */
export function simulate(seed, totals = {}) {
  const night = new Night(seed);
  night.storm();
  night.finish();
  const wasRecoveryTried = checkRecovery(night);
  night.settle();
  checkInSync(night);
  const rows = night.server.store.rows(1, Infinity);
  checkExactlyOnce(night, rows);
  checkHandovers(rows);
  if (seed < FIRST_CROWD_SEED) checkCalm(rows);

  const count = (name, amount = 1) => (totals[name] = (totals[name] ?? 0) + amount);
  count('frames checked', night.watcher.frames);
  count('bursts told together', night.server.burstsTold);
  count('seats recovered at the end', Number(wasRecoveryTried));
  for (const type of night.strangers.applied) count(`a stranger could: ${type}`);
  for (const prize of night.watcher.prizes) count(prize);
  for (const game of night.watcher.blinds.finished.values()) count(`poker hands: ${game}`);
  for (const fault of night.faults) count(`fault: ${fault}`);
  for (const round of night.watcher.rounds) count(`finished: ${round.split(' ')[0]}`);
  for (const { applied, told, type, as } of night.taps) {
    count(applied ? 'taps applied' : told ? 'taps refused aloud' : 'taps replaced, or on a dead phone');
    if (applied) count(`applied: ${type}`);
    if (applied && as) count('taps applied for another seat');
  }
  const lines = rows.flatMap((row) => row.lines ?? []).map(({ key }) => key);
  count('stand-ins', lines.filter((line) => line === 'room.standsIn').length);
  count('seats recovered', lines.filter((line) => line === 'room.approved').length);
  return totals;
}
