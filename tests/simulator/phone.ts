import { Client } from '#shared/client/client.ts';
import { deviceOf } from '#shared/room/people/admission.ts';
import { CODE, sessionOf } from '../support/test-room.ts';
import { Link } from './link.ts';

/** A device: one session, one storage and one network, shared by its tabs. */
export class Phone {
  tabs = [];
  storage = new Map();
  /** How far its clock is from the true time. */
  skewMs = 0;
  /** Every answer that any of its tabs has been given. */
  answers = [];

  constructor(server, name, { session = sessionOf(name), display = false } = {}) {
    Object.assign(this, { server, name, session, display });
    this.device = deviceOf(CODE, session);
    this.link = new Link(server);
  }

  openTab() {
    const tab = new Tab(this);
    this.tabs.push(tab);
    tab.client.connect();
    return tab;
  }
}

/** A page running the real client. */
class Tab {
  isHidden = false;
  /** Each health that the screen has shown. */
  healths = new Set();
  /** While the page is frozen, what it has yet to hear of. */
  #backlog = null;
  #sockets = [];

  constructor(phone) {
    this.phone = phone;
    const { link, storage, server, session, display } = phone;
    const heard =
      (task) =>
      (...values) =>
        this.#hear(() => task(...values));
    const platform = {
      random: server.random,
      clock: {
        now: () => server.clock.now() + phone.skewMs,
        after: (ms, task) => {
          const cancel = server.clock.after(ms, () => this.#hear(() => task?.()));
          return () => (cancel(), (task = null));
        },
      },
      network: { dial: (events) => this.#dial(events), probe: (done) => link.probe(heard(done)) },
      storage: {
        get: (key) => storage.get(key) ?? null,
        set: (key, text) => storage.set(key, text),
        remove: (key) => storage.delete(key),
        keys: () => [...storage.keys()],
      },
    };
    this.client = new Client(platform, {
      code: CODE,
      session,
      display,
      onChange: () => this.healths.add(this.client.health),
      onAnswer: (action, answer) => phone.answers.push({ action, answer }),
    });
  }

  get room() {
    return this.client.room;
  }

  /** Has the room's latest state, and nothing left to send. */
  get isInSync() {
    const { health, pending, room } = this.client;
    return health === 'live' && pending.length === 0 && room.revision === this.phone.server.state.revision;
  }

  hide({ frozen = false } = {}) {
    if (!this.isHidden) this.client.setHidden(true);
    this.isHidden = true;
    if (frozen) this.#backlog ??= [];
  }

  show() {
    const backlog = this.#backlog ?? [];
    this.#backlog = null;
    this.isHidden = false;
    this.client.setHidden(false);
    for (const task of backlog) task();
  }

  /** The page goes without running any of its own code, and the browser closes its sockets. */
  close() {
    this.#backlog = [];
    for (const socket of this.#sockets) socket.close();
    this.phone.tabs = this.phone.tabs.filter((tab) => tab !== this);
  }

  reload() {
    this.close();
    return this.phone.openTab();
  }

  #hear(task) {
    if (this.#backlog) this.#backlog.push(task);
    else task();
  }

  #dial(events) {
    const pass = (name) => (value) => this.#hear(() => events?.[name](value));
    const socket = this.phone.link.dial({
      open: pass('open'),
      message: pass('message'),
      close: pass('close'),
    });
    this.#sockets.push(socket);
    return { send: socket.send, close: () => ((events = null), socket.close()) };
  }
}
