import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { setCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as z from 'zod/mini';
import { parseCode } from '#shared/protocol/codes.ts';
import { FILE_LIMITS, FILE_TOO_LARGE } from '#shared/protocol/file-limits.ts';
import { parseJson, parseWith, session } from '#shared/protocol/frames.ts';
import { CLOSE, DAY_MS, PROTOCOL_VERSION, SECOND_MS } from '#shared/protocol/limits.ts';
import { refusalMessages } from '#shared/protocol/messages.ts';
import {
  GAME_NOT_FOUND,
  INTERNAL_ERROR,
  QUOTA_SPENT,
  Refusal,
  SERVER_BUSY,
  type Problem,
} from '#shared/protocol/refusal.ts';
import { codesFor, roomRequest, type RoomRequest } from '#shared/room/create.ts';
import { fact } from '#shared/text/fact.ts';
import { addressOf, countWrongCode, isBlocked } from './addresses.ts';
import type { Env } from './env.ts';
import { problemFor, report, RoomError } from './failures.ts';
import type { RoomObject } from './room-object.ts';
import { shellFor } from './shell.ts';
import { worded } from '#shared/room/views/english.ts';

export { RoomObject } from './room-object.ts';

type RequestContext = Context<{ Bindings: Env }>;

const LARGEST_BODY_BYTES = 8192;
/** The longest that browsers allow. */
const COOKIE_LASTS_MS = 400 * DAY_MS;
/**
 * Frames are short and alike, so a 4 kB window packs them nearly as well as the usual 32 kB, and is searched
 * sooner. The runtime leaves this out for a client that offers no compression.
 */
const COMPRESSION = { 'Sec-WebSocket-Extensions': 'permessage-deflate; server_max_window_bits=12' };
/** For a client that cannot help offering it. The runtime takes a missing or empty header as a yes. */
const NO_COMPRESSION = { 'Sec-WebSocket-Extensions': 'none' };
const WRONG_ORIGIN: Problem = { code: 'WRONG_ORIGIN', reason: fact('room.wrongOrigin') };
const TOO_MANY_ROOMS: Problem = { code: 'TOO_MANY_ROOMS', reason: fact('room.tooManyRooms') };
const TOO_MANY_TRIES: Problem = { code: 'TOO_MANY_TRIES', reason: fact('room.tooManyTries') };
const BODY_TOO_LARGE: Problem = {
  code: 'BODY_TOO_LARGE',
  reason: fact('room.bodyTooLarge', LARGEST_BODY_BYTES),
};
const CANNOT_OPEN: Problem = {
  code: SERVER_BUSY.code,
  reason: fact('room.cannotOpen'),
};
const NOT_A_SOCKET: Problem = { code: 'NOT_A_SOCKET', reason: fact('room.notASocket') };
const NO_SUCH_PATH: Problem = { code: 'NOT_FOUND', reason: fact('room.notFound') };

function fail(c: RequestContext, error: Problem, status: ContentfulStatusCode): Response {
  return c.json({ error: worded(error) }, status, { 'Cache-Control': 'no-store' });
}

/** A browser cannot read why an upgrade failed, so the reason travels over a socket. */
function failOverSocket(problem: Problem, closeCode: number): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.send(JSON.stringify(refusalMessages(worded(problem), 'join_room')));
  server.close(closeCode, problem.code);
  return new Response(null, { status: 101, webSocket: client });
}

/** Calls a room's object. A failure is marked with the object's id, since the runtime's own errors have none. */
async function inRoom<Result>(
  env: Env,
  code: string,
  call: (room: DurableObjectStub<RoomObject>) => Promise<Result>,
): Promise<Result> {
  const room = env.ROOM.getByName(code);
  try {
    return await call(room);
  } catch (cause) {
    throw new RoomError(room.id, cause);
  }
}

/** Answers from the room that the path names. A null answer means that there is none, and counts as a wrong code. */
async function withRoom(
  c: RequestContext,
  answer: (room: DurableObjectStub<RoomObject>, roomId: string) => Promise<Response | null>,
): Promise<Response> {
  const address = addressOf(c.req.raw);
  if (isBlocked(address)) return fail(c, TOO_MANY_TRIES, 429);
  const roomId = parseCode(c.req.param('code') ?? '');
  const response = roomId && (await inRoom(c.env, roomId, (room) => answer(room, roomId)));
  if (response) return response;
  await countWrongCode(c.env, address);
  return fail(c, GAME_NOT_FOUND, 404);
}

async function create(c: RequestContext, request: RoomRequest, file?: Uint8Array): Promise<Response> {
  const { success } = await c.env.NEW_ROOMS.limit({ key: addressOf(c.req.raw) });
  if (!success) return fail(c, TOO_MANY_ROOMS, 429);
  for (const roomId of codesFor(request)) {
    const outcome = await inRoom(c.env, roomId, async (room) => await room.create(roomId, request, file));
    if (outcome === 'created') return c.json({ roomId });
    if (outcome !== 'taken') return fail(c, JSON.parse(outcome.problemJson) as Problem, 400);
  }
  return fail(c, SERVER_BUSY, 503);
}

function sessionOf(c: RequestContext): string {
  return parseWith(z.object({ session }), { session: c.req.header('Authorization')?.replace('Bearer ', '') })
    .session;
}

const app = new Hono<{ Bindings: Env }>();

app.use(async (c, next) => {
  const origin = c.req.header('Origin');
  const isOurs = origin === undefined || URL.parse(origin)?.host === new URL(c.req.url).host;
  return isOurs ? next() : fail(c, WRONG_ORIGIN, 403);
});

app.use('/api/*', secureHeaders());

app.get('/api/health', (c) =>
  c.json({ ok: true, protocol: PROTOCOL_VERSION, origin: c.env.PUBLIC_ORIGIN }, 200, {
    'Cache-Control': 'no-store',
  }),
);

// Ahead of the limit on every other body.
app.post(
  '/api/files',
  bodyLimit({ maxSize: FILE_LIMITS.bytes, onError: (c: RequestContext) => fail(c, FILE_TOO_LARGE, 413) }),
  async (c) => create(c, { game: '', session: sessionOf(c) }, new Uint8Array(await c.req.arrayBuffer())),
);

app.post(
  '/api/*',
  bodyLimit({ maxSize: LARGEST_BODY_BYTES, onError: (c: RequestContext) => fail(c, BODY_TOO_LARGE, 413) }),
);

// The page reads this cookie, and the server keeps nothing. Safari lets it outlast what scripts store.
app.post('/api/session', async (c) => {
  const body = parseWith(z.object({ session }), parseJson(await c.req.text()));
  const secure = new URL(c.req.url).protocol === 'https:';
  setCookie(c, 'tableside-session', body.session, {
    maxAge: COOKIE_LASTS_MS / SECOND_MS,
    sameSite: 'Strict',
    secure,
  });
  return c.json({}, 200, { 'Cache-Control': 'no-store' });
});

app.post('/api/rooms', async (c) => create(c, parseWith(roomRequest, parseJson(await c.req.text()))));

app.get('/api/rooms/:code', (c) =>
  withRoom(c, async (room, roomId) => ((await room.exists()) ? c.json({ roomId }) : null)),
);

app.get('/api/rooms/:code/file', (c) => {
  const asker = sessionOf(c);
  return withRoom(c, async (room) => {
    const file = await room.saveAsFile(asker);
    if (file && 'problemJson' in file) return fail(c, JSON.parse(file.problemJson) as Problem, 403);
    return (
      file &&
      new Response(file, { headers: { 'Content-Type': 'application/gzip', 'Cache-Control': 'no-store' } })
    );
  });
});

app.get('/parties/room/:code', async (c) => {
  if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket') return fail(c, NOT_A_SOCKET, 426);
  const address = addressOf(c.req.raw);
  if (isBlocked(address)) return failOverSocket(TOO_MANY_TRIES, CLOSE.busy);
  const code = parseCode(c.req.param('code'));
  try {
    // A new request, so that no `_pk` or `x-partykit-*` from the client reaches partyserver.
    const upgrade = new Request('https://room/', { headers: { Upgrade: 'websocket' } });
    const response = code === null ? null : await inRoom(c.env, code, (room) => room.fetch(upgrade));
    const webSocket = response?.webSocket;
    const headers = c.req.query('compression') === 'off' ? NO_COMPRESSION : COMPRESSION;
    if (webSocket) return new Response(null, { status: 101, webSocket, headers });
  } catch (error) {
    report('connect_failed', error);
    return failOverSocket(problemFor(error) ?? CANNOT_OPEN, CLOSE.busy);
  }
  await countWrongCode(c.env, address);
  return failOverSocket(GAME_NOT_FOUND, CLOSE.refused);
});

// Most browsers get these pages without the Worker. Chat apps, older Safari and plain http come here.
app.get('/game/*', (c) => shellFor(c.req.raw, c.env));
app.on('GET', ['/:code', '/:code/table'], (c, next) =>
  parseCode(c.req.param('code') ?? '') ? shellFor(c.req.raw, c.env) : next(),
);

app.notFound(async (c) => {
  // A person who mistyped the address gets the app, which offers the way home.
  if (c.req.method !== 'GET' || !c.req.header('Accept')?.includes('text/html'))
    return fail(c, NO_SUCH_PATH, 404);
  const { body, headers } = await shellFor(new Request(c.req.url), c.env);
  return new Response(body, { status: 404, headers });
});

app.onError((error, c) => {
  if (error instanceof Refusal) return fail(c, error.problem, 400);
  report('request_failed', error);
  const problem = problemFor(error);
  if (!problem) return fail(c, INTERNAL_ERROR, 500);
  return fail(c, problem, problem === QUOTA_SPENT ? 429 : 503);
});

export default app;
