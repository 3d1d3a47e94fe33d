import { Miniflare } from 'miniflare';
import { onStop } from '../command/children.js';
import { exitOnUserError, UserError } from '../command/user-error.js';
import { readOptions } from '../command/options.js';
import { banner } from './banner.js';
import { lockDataFolder } from './data-folder.js';
import { finishHousekeeping, startHousekeeping } from './housekeeping.js';
import { lanAddresses } from './lan-addresses.js';
import { logPrinter } from './logs.js';
import { miniflareOptions } from './miniflare-options.js';
import { compactFolder } from './room-files.js';
import { tieRuntimeToProcess } from './watchdog.js';

// Miniflare kills workerd as this process exits. Every answered action is on disk already.
onStop(() => process.exit(0));
tieRuntimeToProcess();

await exitOnUserError(async () => {
  const { port, data, lan } = readOptions(process.argv.slice(2));
  const unlock = lockDataFolder(data);
  compactFolder(data);
  const serving = await (lan ? serveLan : serveLoopback)(port, data).catch((error) => {
    throw portError(port, error.code) ?? error;
  });
  // Added after Miniflare's own listener, so it runs once workerd has been killed.
  process.on('exit', () => {
    finishHousekeeping(data);
    unlock();
  });
  startHousekeeping(data);
  console.log(banner({ ...serving, data }));
});

/** @param {Parameters<typeof miniflareOptions>[0]} settings */
function startRuntime(settings) {
  return new Miniflare({ ...miniflareOptions(settings), handleStructuredLogs: logPrinter(settings.data) })
    .ready;
}

/**
 * @param {number} port
 * @param {string} data
 */
async function serveLoopback(port, data) {
  const url = await startRuntime({ port, data });
  return { local: originOf('localhost', url.port || port) };
}

/**
 * @param {number} port
 * @param {string} data
 */
async function serveLan(port, data) {
  const { startLanProxy } = await import('./lan-proxy.js');
  const proxy = await startLanProxy('0.0.0.0', port);
  const onLan = lanAddresses().map((address) => originOf(address, proxy.port));
  proxy.forwardTo(await startRuntime({ port: 0, data, publicOrigin: onLan[0] }));
  return { local: originOf('localhost', proxy.port), onLan };
}

/**
 * @param {string} host
 * @param {string | number} port
 */
function originOf(host, port) {
  return new URL(`http://${host}:${port}`).origin;
}

/**
 * @param {number} port
 * @param {string} code
 */
function portError(port, code) {
  if (!['EADDRINUSE', 'ERR_ADDRESS_IN_USE', 'EACCES'].includes(code)) return null;
  const reason = code === 'EACCES' ? 'is reserved for administrators' : 'is in use by another program';
  return new UserError(
    `Port ${port} ${reason}. Choose another with --port N, or any free one with --port 0.`,
  );
}
