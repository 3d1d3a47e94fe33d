import { runInDurableObject } from 'cloudflare:test';
import { env, exports } from 'cloudflare:workers';
import { onTestFinished } from 'vitest';

export const ORIGIN = 'https://tableside.test';
export const sessionOf = (who) => `${who}-has-a-long-secret-session`;

let addresses = 0;

/** Reaches the Worker in this process. Each request has an address of its own unless it names one. */
export function request(path, { headers, ...init } = {}) {
  const address = `2001:db8:${(++addresses).toString(16)}::1`;
  return exports.default.fetch(ORIGIN + path, {
    ...init,
    headers: { 'CF-Connecting-IP': address, ...headers },
  });
}

export function post(body, headers = {}) {
  return request('/api/rooms', { method: 'POST', headers, body: JSON.stringify(body) });
}

export async function createRoom(game, name = undefined) {
  return (await (await post({ game, session: sessionOf('Ana'), name })).json()).roomId;
}

export const objectOf = (code) => env.ROOM.getByName(code);

/** Everything that a room's object has stored. */
export function storedIn(code) {
  return runInDurableObject(objectOf(code), async (_, { storage }) => ({
    tables: [...storage.sql.exec("SELECT name FROM sqlite_master WHERE name NOT GLOB '_*'")].map(
      ({ name }) => name,
    ),
    keys: [...(await storage.list()).keys()],
    alarm: await storage.getAlarm(),
  }));
}

/** A plain WebSocket that keeps what it hears. */
class Caller {
  frames = [];
  closedWith = null;
  #onNews = () => {};

  constructor(socket) {
    this.socket = socket;
    socket.addEventListener('message', ({ data }) => {
      this.frames.push(data === 'pong' ? [{ type: 'pong' }] : JSON.parse(data));
      this.#onNews();
    });
    socket.addEventListener('close', ({ code }) => {
      this.closedWith = code;
      this.#onNews();
    });
    socket.accept();
    // Waited for, so that the room's answer to it cannot land in the next test.
    onTestFinished(async () => {
      if (socket.readyState !== WebSocket.OPEN) return;
      socket.close(1000);
      await this.turnedAway();
    });
  }

  get room() {
    return this.heard('room_state').at(-1)?.room;
  }

  heard(type) {
    return this.frames.flat().flatMap((message) => (message.type === type ? [message.payload] : []));
  }

  async until(isDone) {
    while (!isDone()) await new Promise((resolve) => (this.#onNews = resolve));
  }

  /** Resolves with the frame that answers it. */
  async ask(type, payload, extra) {
    const seen = this.frames.length;
    const answers = ['action_ack', 'connected', 'history', 'error'];
    const answer = () => this.frames.slice(seen).find(([first]) => answers.includes(first.type));
    this.socket.send(JSON.stringify({ type, payload, ...extra }));
    await this.until(answer);
    return answer();
  }

  async must(type, payload, extra) {
    const [{ payload: ack }] = await this.ask(type, payload, extra);
    if (!ack.success) throw new Error(`${type} was refused: ${JSON.stringify(ack)}`);
    return ack;
  }

  /** Resolves with the error that it was closed with, and the close code. */
  async turnedAway() {
    await this.until(() => this.closedWith !== null);
    return [this.heard('error').at(-1)?.code, this.closedWith];
  }
}

export async function dial(code, headers = {}) {
  const response = await request(`/parties/room/${code}`, { headers: { Upgrade: 'websocket', ...headers } });
  return new Caller(response.webSocket);
}

export async function join(roomId, who, options = {}, headers = {}) {
  const caller = await dial(roomId, headers);
  await caller.ask('join_room', { roomId, session: sessionOf(who), ...options });
  return caller;
}

/** Ana and Ben in a game of bingo that has started. */
export async function playing(game) {
  const code = await createRoom(game, 'Ana');
  const [ana, ben] = [await join(code, 'Ana'), await join(code, 'Ben')];
  await ben.must('player_join', { name: 'Ben' });
  await ana.must('start_game', { shortHanded: true });
  await ben.until(() => ben.room.stage === 'playing');
  return { code, ana, ben };
}
