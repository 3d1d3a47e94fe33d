// Wraps a built Worker, and counts rows as Cloudflare bills them. workerd.ts supplies `metered.js`.
import worker, { RoomObject as Metered } from './metered.js';

let rows = 0;

function count(target, method: string, rowsOf) {
  const original = target[method].bind(target);
  target[method] = (...args) => {
    const result = original(...args);
    rows += rowsOf(result);
    return result;
  };
}

export class RoomObject extends Metered {
  constructor(ctx, env) {
    count(ctx.storage.sql, 'exec', (cursor) => cursor.rowsWritten);
    for (const method of ['put', 'delete', 'setAlarm', 'deleteAlarm']) count(ctx.storage, method, () => 1);
    super(ctx, env);
  }
}

export default {
  fetch: (request, env, ctx) =>
    request.url.endsWith('/api/rows') ? Response.json(rows) : worker.fetch(request, env, ctx),
};
