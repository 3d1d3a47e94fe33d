import { Pipe } from './pipe.ts';

/** One phone's `Network`. */
export class Link {
  /** One way. */
  latencyMs = 10;
  stalledUntil = 0;
  repeatsFrames = false;
  /** What becomes of a new socket, and of a plain request: each `works`, `fails` or `hangs`. */
  sockets = 'works';
  requests = 'works';
  pipes = new Set();
  dials = 0;
  probes = 0;
  sent = [];

  constructor(server) {
    this.server = server;
    this.clock = server.clock;
  }

  delayMs() {
    return this.latencyMs + Math.max(0, this.stalledUntil - this.clock.now());
  }

  dial(events) {
    this.dials++;
    const pipe = new Pipe(this, events);
    this.pipes.add(pipe);
    if (this.sockets === 'works') pipe.open();
    if (this.sockets === 'fails') pipe.cut();
    return pipe.clientSocket;
  }

  probe(done) {
    this.probes++;
    const { requests } = this;
    if (requests !== 'hangs')
      this.clock.after(this.latencyMs + this.delayMs(), () => done(requests === 'works'));
  }

  stall(ms) {
    this.stalledUntil = this.clock.now() + ms;
  }

  /** The open sockets die and go on looking open. New ones work. */
  dropSilently() {
    for (const pipe of this.pipes) pipe.goSilent();
  }

  cut() {
    for (const pipe of this.pipes) pipe.cut();
  }

  /** Everything `fails` at once, or `hangs`. */
  goDown(how) {
    this.sockets = this.requests = how;
    if (how === 'fails') this.cut();
    else this.dropSilently();
  }

  comeBack() {
    this.sockets = this.requests = 'works';
  }
}
