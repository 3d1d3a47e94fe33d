const ABNORMAL = 1006;

/** One direction of a socket. Like TCP it keeps order, and once it loses a frame it loses all that follow. */
class Lane {
  isDead = false;
  #lastAt = 0;

  constructor(link) {
    this.link = link;
  }

  carry(arrive) {
    const { clock } = this.link;
    this.#lastAt = Math.max(this.#lastAt, clock.now() + this.link.delayMs());
    clock.after(this.#lastAt - clock.now(), () => this.isDead || arrive());
  }

  holdUntil(at) {
    this.#lastAt = Math.max(this.#lastAt, at);
  }

  carryFrame(arrive) {
    this.carry(arrive);
    if (this.link.repeatsFrames) this.carry(arrive);
  }
}

/** One socket: a `Wire` to the phone, and a `Socket` to the room. */
export class Pipe {
  attachment = null;
  pingedAt = null;
  /** The latest that the room has sent down it. */
  revision = null;
  isOpening = true;
  #events;

  clientSocket = {
    send: (text) => {
      this.link.sent.push(text);
      this.up.carryFrame(() => this.server.receive(this, text));
    },
    close: () => {
      this.#endForPhone();
      this.up.carry(() => this.server.closed(this, true));
    },
  };

  socket = {
    send: (text) => {
      if (text !== 'pong') this.server.sent(this, text);
      this.down.carryFrame(() => this.#events?.message(text));
    },
    close: (code) => {
      this.server.pipes.delete(this);
      this.down.carry(() => this.#endForPhone(code));
    },
    keep: (attachment) => (this.attachment = structuredClone(attachment)),
    lastPingAt: () => this.pingedAt,
  };

  constructor(link, events) {
    this.link = link;
    this.server = link.server;
    this.#events = events;
    this.up = new Lane(link);
    this.down = new Lane(link);
  }

  /** TCP, TLS and the upgrade are a round trip each. */
  open(roundTrips = 3) {
    this.up.carry(() => {
      if (!this.#events) return;
      if (roundTrips > 1) {
        this.down.carry(() => this.open(roundTrips - 1));
        return;
      }
      this.down.carry(() => {
        this.isOpening = false;
        this.#events?.open();
      });
      this.server.accept(this);
    });
  }

  /** Neither end is told. */
  goSilent() {
    this.up.isDead = this.down.isDead = true;
  }

  /** Both ends are told, and whatever was on its way is lost. */
  cut() {
    this.goSilent();
    this.link.clock.after(this.link.latencyMs, () => {
      this.#endForPhone(ABNORMAL);
      this.server.closed(this, false);
    });
  }

  #endForPhone(code) {
    const events = this.#events;
    this.#events = null;
    this.link.pipes.delete(this);
    if (code) events?.close(code);
  }
}
