import assert from 'node:assert/strict';
import { GAME_IDS, GAMES } from '#shared/games/registry.ts';
import { ROOM_COMMANDS } from '#shared/room/actions/commands.ts';
import { deviceOf } from '#shared/room/people/admission.ts';
import { peopleWithPhones } from '#shared/room/people/people.ts';
import { CODE, sessionOf } from '../support/test-room.ts';

const MOST_AT_ONCE = 4;
export const isStrangersName = (name) => name.startsWith('Zed');
const holds = (person, device) => person.devices.some(({ hash }) => hash === device);

/** One browser, on a socket that nothing goes wrong with. */
class Browser {
  room = null;
  attachment = null;
  down = {};

  constructor(server, number) {
    this.server = server;
    this.name = `Zed ${number}`;
    this.session = sessionOf(this.name);
    this.device = deviceOf(CODE, this.session);
    this.socket = {
      send: (text) => {
        server.watcher.sent(this, text);
        for (const { type, payload } of JSON.parse(text)) {
          if (type === 'room_state') this.room = payload.room;
          if (type === 'action_ack') this.answer = payload;
        }
      },
      close: () => server.pipes.delete(this),
      keep: (attachment) => (this.attachment = attachment),
      lastPingAt: () => null,
    };
  }

  send(frame) {
    this.answer = null;
    this.server.receive(this, JSON.stringify(frame));
    return this.answer?.success ?? false;
  }

  cut() {}
  goSilent() {}
}

/** People who know only the code. They open any number of browsers, and try every command. */
export class Strangers {
  browsers = [];
  /** The strangers who have shared the room with the host. They are regulars now, so they stop trying. */
  met = new Set();
  applied = [];
  #lawfulStandIn = null;

  constructor({ server, dice }) {
    Object.assign(this, { server, dice });
  }

  get #here() {
    return this.browsers.filter((browser) => this.server.pipes.has(browser));
  }

  /** Real players approve only the number on a friend's phone. */
  isTheirs(claimId) {
    const claim = this.server.state.claims.find(({ id }) => id === claimId);
    return this.browsers.some(({ device }) => device === claim?.device);
  }

  arrive() {
    const { server, dice } = this;
    if (this.#here.length >= MOST_AT_ONCE) return;
    const browser = new Browser(server, this.browsers.length + 1);
    this.browsers.push(browser);
    server.accept(browser);
    const claimName = dice.pick(Object.values(server.state.people)).name;
    const guesses = { claimName, hostKey: browser.session, displayKey: CODE };
    browser.send({ type: 'join_room', payload: { roomId: CODE, session: browser.session, ...guesses } });
    if (dice.chance(0.6)) this.#try(browser, 'player_join');
  }

  /** One who met the host may have been handed the room, and removed players. Only a host can let them back. */
  #handBack() {
    const { server } = this;
    const { people, ownerId } = server.state;
    const browser = this.browsers.find(({ device }) => holds(people[ownerId], device));
    const friend = peopleWithPhones(server.state).find(({ name }) => !isStrangersName(name));
    if (!browser || !friend) return;
    if (!server.pipes.has(browser)) {
      browser.attachment = null;
      server.accept(browser);
      browser.send({ type: 'join_room', payload: { roomId: CODE, session: browser.session } });
    }
    browser.send({ type: 'host_transfer', payload: { newHostId: friend.id } });
  }

  leave() {
    this.#handBack();
    for (const browser of this.#here) this.server.closed(browser, true);
  }

  /** Mostly what would get them a seat that is not theirs, and otherwise anything at all. */
  act() {
    const { dice, server } = this;
    const browser = dice.pick(this.#here);
    if (!browser?.room) return;
    if (this.met.has(browser.room.you.playerId)) return server.closed(browser, true);
    const anything = Object.keys({ ...ROOM_COMMANDS, ...GAMES[browser.room.game].commands });
    const likeliest = browser.room.you.playerId ? ['answer_claim', 'owner_undo'] : ['claim_seat'];
    this.#try(browser, dice.pick(dice.chance(0.5) ? likeliest : anything));
  }

  /** They are even given the ids of requests and devices, which no view tells them. */
  #try(browser, type) {
    const { dice, server } = this;
    const before = server.state;
    const someone = () => dice.pick(Object.values(before.people));
    const { id: playerId, devices } = someone();
    const payload = {
      ...{ playerId, newHostId: browser.room?.you.playerId ?? playerId, playedBy: someone().id },
      ...{ name: browser.name, username: browser.name, wait: true, acceptStakes: true },
      ...{ claimId: dice.pick(before.claims)?.id, approve: true, deviceId: dice.pick(devices)?.id },
      ...{ key: browser.session, locked: true, game: dice.pick(GAME_IDS), shortHanded: true },
      ...{ action: 'call', newStack: 0, confirm: true, squareIndex: 0, number: dice.between(1, 25) },
    };
    const as = dice.chance(0.1) ? playerId : undefined;
    const requestId = `stranger ${this.applied.length} ${before.revision}`;
    if (!browser.send({ type, payload, as, requestId })) return;
    this.applied.push(type);
    const by = browser.room.you.playerId;
    if (this.met.has(by)) return;
    const role = { ...ROOM_COMMANDS, ...GAMES[before.game].commands }[type].by;
    const isRunnersWork = role === 'runner' || role === 'dealer';
    assert(role !== 'host' && (!isRunnersWork || by === this.#lawfulStandIn), `A newcomer could ${type}`);
    for (const { id, name, devices } of Object.values(before.people)) {
      const isKept = devices.every(({ hash }) => holds(server.state.people[id], hash));
      assert(isKept || isStrangersName(name), `A newcomer’s ${type} cost ${name} a phone`);
    }
  }

  /** After every stored change. Who has met the host is judged from the sockets, not from the room's own flag. */
  check(before, state) {
    const awake = [...this.server.pipes].filter(({ attachment }) => attachment && !attachment.hidden);
    const isAwake = (person) => awake.some(({ attachment }) => holds(person, attachment.device));
    if (state.standInId !== before.standInId || !state.played)
      this.#lawfulStandIn = before.played ? null : state.standInId;
    for (const person of Object.values(state.people)) {
      if (!this.browsers.some(({ device }) => holds(person, device))) continue;
      assert(isStrangersName(person.name), `A newcomer took ${person.name}’s seat`);
      if (isAwake(person) && isAwake(state.people[state.ownerId])) this.met.add(person.id);
      if (this.met.has(person.id)) continue;
      assert.notEqual(state.ownerId, person.id, 'A newcomer became the host');
      assert(state.standInId !== person.id || this.#lawfulStandIn, 'A newcomer stood in after play began');
    }
  }
}
