import assert from 'node:assert/strict';
import { boardView } from '#shared/games/challenge-bingo/views/boards.ts';
import { numberBingo } from '#shared/games/number-bingo/game.ts';
import { poker } from '#shared/games/poker/game.ts';
import { unpackRoom } from '#shared/protocol/packed-people.ts';
import { applyPatch } from '#shared/protocol/patch.ts';
import { BlindsWatcher } from './blinds.ts';
import { checkMoney } from '../support/poker-money.ts';
import { checkParty } from './party-checks.ts';
import { checkSeating } from './seating-checks.ts';
import { isNightOver } from '#shared/games/poker/lookups.ts';

/** Each seat's card or board as it would look in a frame, for as long as it is secret. */
function secretsOf(state) {
  const { result, cards = {}, boards = [] } = state.games[state.game];
  if (result) return [];
  const laidOut = Object.entries(cards).filter(([, card]) => card.filter(Boolean).length > 8);
  const textsOn = (board) => boardView(state.games[state.game], board).challenges;
  const dealt = boards.map((board) => [board.playerId, textsOn(board)]);
  return [...laidOut, ...dealt].map(([id, secret]) => [id, JSON.stringify(secret)]);
}

function checkChips({ players, pots, ledger }) {
  const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
  const held = players.flatMap(({ stack, bet, pendingChips }) => [stack, bet, pendingChips]);
  const onTable = [...held, ...pots.map(({ amount }) => amount)];
  assert(
    onTable.every((chips) => Number.isInteger(chips) && chips >= 0),
    'Chips are negative or not whole',
  );
  assert.equal(
    sum(onTable),
    sum(ledger.map((line) => line.boughtIn - line.cashedOut)),
    'Chips are not conserved',
  );
}

/** Listens in at the server. What it finds is kept, since the room would catch a throw. */
export class Watcher {
  /** The tap behind each action that reached the room. */
  tapOf = new Map();
  rounds = new Set();
  prizes = [];
  frames = 0;
  #seen = new WeakMap();
  #secrets = null;
  blinds = new BlindsWatcher();
  #lastStored = null;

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
    const before = this.#lastStored ?? state;
    this.#lastStored = state;
    this.#check(() => {
      checkSeating(before, state);
      this.prizes.push(...checkParty(before, state));
      this.night.strangers.check(before, state);
      const called = state.games['number-bingo']?.calls.map(({ number }) => number) ?? [];
      assert.equal(new Set(called).size, called.length, 'A number was called twice');
      if (state.game === 'number-bingo') {
        const game = state.games['number-bingo'];
        const { layingOut } = numberBingo.view(game, state, String);
        assert(
          game.calls.length === 0 || layingOut.length === 0,
          'A number was called on an unfinished card',
        );
      }
      if (state.game !== 'poker') return;
      const view = poker.view(state.games.poker, state, String);
      if (view.settings.chips === 'virtual' || view.phase === 'ended') checkChips(view);
      checkMoney(view);
      // With real chips there are no hands, so the night is the round.
      const wasOver = !before.games.poker || isNightOver(before.games.poker);
      if (view.settings.chips === 'real' && !wasOver && isNightOver(state.games.poker)) {
        this.rounds.add(`poker ${state.revision}`);
      }
      this.blinds.stored(state.games.poker);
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
    if (!pipe.attachment) return;
    const { state } = server;
    // A patch can give a card away one number at a time, so the view it leads to is searched too.
    let view = this.#seen.get(pipe);
    for (const { type, payload } of JSON.parse(text)) {
      if (type === 'room_state') view = unpackRoom(payload);
      if (type === 'room_patch') view = applyPatch(view, payload.patch);
      const isFinished =
        type === 'game_over' || (type === 'hand_ended' && payload.reason !== 'owner_cancelled');
      if (isFinished) this.rounds.add(`${state.game} ${state.revision}`);
    }
    this.#seen.set(pipe, view);
    const viewer = Object.values(state.people).find(({ devices }) =>
      devices.some(({ hash }) => hash === pipe.attachment.device),
    );
    const plays = (id) =>
      viewer && !pipe.attachment.display && [id, state.people[id].playedBy].includes(viewer.id);
    assert(Object.keys(view?.you.seats ?? {}).every(plays), 'A frame gave away another seat');
    if (this.#secrets?.state !== state) this.#secrets = { state, secrets: secretsOf(state) };
    const hidden = this.#secrets.secrets.filter(([id]) => !plays(id));
    const known = hidden.length > 0 ? text + JSON.stringify(view) : '';
    for (const [id, secret] of hidden) assert(!known.includes(secret), `A frame gave away the card of ${id}`);
  }
}
