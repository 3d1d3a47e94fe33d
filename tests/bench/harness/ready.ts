import { onStop } from '../../../bin/command/children.js';

export const LOOPBACK = '127.0.0.1';

/** Tells the benchmark where this server listens, and ends the server with it. */
export function ready(port: number) {
  onStop(() => process.exit());
  process.send(port);
}
