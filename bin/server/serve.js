import { Miniflare } from 'miniflare';
import { whenToldToStop } from '../command/children.js';
import { explain, Explained } from '../command/explain.js';
import { readOptions } from '../command/options.js';
import { claimDataFolder } from './data-folder.js';
import { lanAddresses } from './lan-addresses.js';
import { miniflareOptions } from './miniflare-options.js';
import { welcome } from './welcome.js';

// Miniflare ends workerd as this process exits. Every answered action is on disk already.
whenToldToStop(() => process.exit(0));

await explain(async () => {
  const { port, data, lan } = readOptions(process.argv.slice(2));
  await claimDataFolder(data);
  const serving = await (lan ? serveLan : serveLoopback)(port, data).catch((error) => {
    throw explainPort(port, error.code) ?? error;
  });
  console.log(welcome({ ...serving, data }));
});

/**
 * @param {number} port
 * @param {string} data
 */
async function serveLoopback(port, data) {
  const url = await new Miniflare(miniflareOptions({ port, data })).ready;
  return { local: originOf('localhost', url.port || port) };
}

/**
 * @param {number} port
 * @param {string} data
 */
async function serveLan(port, data) {
  const { openFront } = await import('./front.js');
  const front = await openFront('0.0.0.0', port);
  const onLan = lanAddresses().map((address) => originOf(address, front.port));
  front.forwardTo(await new Miniflare(miniflareOptions({ port: 0, data, publicOrigin: onLan[0] })).ready);
  return { local: originOf('localhost', front.port), onLan };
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
function explainPort(port, code) {
  if (!['EADDRINUSE', 'ERR_ADDRESS_IN_USE', 'EACCES'].includes(code)) return null;
  const reason = code === 'EACCES' ? 'is reserved for administrators' : 'is in use by another program';
  return new Explained(
    `Port ${port} ${reason}. Choose another with --port N, or any free one with --port 0.`,
  );
}
