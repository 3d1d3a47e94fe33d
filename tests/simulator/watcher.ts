import assert from 'node:assert/strict';
import { applyPatch } from '#shared/protocol/patch.ts';

/** Each seat's card or board as it would look in a frame, for as long as it is secret. */
function secretsOf(state) {
  const { result, cards = {}, boards = {} } = state.games[state.game];
  if (result) return [];
  const laidOut = Object.entries(cards).filter(([, card]) => card.filter(Boolean).length > 8);
  const dealt = Object.entries(boards).map(([id, { challenges }]) => [id, challenges]);
  return [...laidOut, ...dealt].map(([id, secret]) => [id, JSON.stringify(secret)]);
}

/** Listens in at the server. What it finds is kept, since the room would catch a throw. */
export class Watcher {
  /** The tap behind each action that reached the room. */
  tapOf = new Map();
  rounds = new Set();
  frames = 0;
  #seen = new WeakMap();
  #secrets = null;

  constructor(night) {
    this.night = night;
  }

  received(text) {
    const { stream, number, payload } = JSON.parse(text);
    if (payload?.tap) this.tapOf.set(`${stream}:${number}`, this.night.taps[payload.tap - 1]);
  }

  sent(pipe, text) {
    this.frames++;
    this.#check(() => this.#checkFrame(pipe, text));
  }

  stored(state) {
    this.#check(() => {
      const called = state.games['number-bingo']?.calls.map(({ number }) => number) ?? [];
      assert.equal(new Set(called).size, called.length, 'A number was called twice');
    });
  }

  #check(check) {
    try {
      check();
    } catch (error) {
      this.night.server.crashes.push(error);
    }
  }

  #checkFrame(pipe, text) {
    const { server, everyPhone } = this.night;
    const isInFrame = ({ session, device }) => text.includes(session) || text.includes(device.slice(0, 8));
    assert(!everyPhone.some(isInFrame), 'A frame gave away a session');
    if (!pipe.pass) return;
    const { state } = server;
    // A patch can give a card away one number at a time, so the view it leads to is searched too.
    let view = this.#seen.get(pipe);
    for (const { type, payload } of JSON.parse(text)) {
      if (type === 'room_state') view = payload.room;
      if (type === 'room_patch') view = applyPatch(view, payload.patch);
      if (type === 'game_over' || type === 'hand_ended') this.rounds.add(`${state.game} ${state.revision}`);
    }
    this.#seen.set(pipe, view);
    if (this.#secrets?.state !== state) this.#secrets = { state, secrets: secretsOf(state) };
    const { secrets } = this.#secrets;
    if (secrets.length === 0) return;
    const known = text + JSON.stringify(view);
    const viewer = Object.values(state.people).find(({ devices }) => devices.includes(pipe.pass.device));
    for (const [id, secret] of secrets) {
      const isTheirs = viewer && !pipe.pass.display && [id, state.people[id].playedBy].includes(viewer.id);
      assert(isTheirs || !known.includes(secret), `A frame gave away the card of ${id}`);
    }
  }
}
