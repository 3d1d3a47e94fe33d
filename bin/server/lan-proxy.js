import { once } from 'node:events';
import { createServer } from 'node:http';
import { unescape } from 'node:querystring';
import { createProxyServer } from 'httpxy';

/** All that the app needs. Miniflare obeys several others, and believes any CF-Connecting-IP. */
const GUEST_HEADER =
  /^(host|origin|authorization|accept(-encoding)?|content-(type|length)|transfer-encoding|if-none-match|connection|upgrade|sec-(websocket|fetch)-.+)$/;
const CONTROL_PATH = /cdn-cgi|__cf_/i;
/** workerd makes the URL from Host and the path, so a Host with more in it could name a path. */
const PLAIN_HOST = /^[\w.-]+(:\d+)?$/;
const NOT_FOUND = 'HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n';

/**
 * The one port that guests reach. Miniflare stays on loopback, since its control server shares its address.
 * Requests wait until `forwardTo` says where it is.
 * @param {string} host
 * @param {number} port
 */
export async function startLanProxy(host, port) {
  /** @type {PromiseWithResolvers<URL>} */
  const { promise: target, resolve: forwardTo } = Promise.withResolvers();
  // A connection each, so that no request is sent down one that workerd is closing as idle.
  const proxy = createProxyServer({ agent: false });
  const server = createServer();

  server.on('request', async (request, response) => {
    if (!sanitize(request)) return void response.writeHead(404).end();
    await proxy.web(request, response, { target: await target }).catch(() => response.destroy());
  });
  server.on('upgrade', async (request, _, head) => {
    const { socket } = request;
    socket.on('error', () => socket.destroy());
    if (!sanitize(request)) return void socket.end(NOT_FOUND, () => socket.destroy());
    await proxy.ws(request, socket, { target: await target }, head).catch(() => socket.destroy());
  });

  await once(server.listen(port, host), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { port: address.port, forwardTo, close: () => server.close() };
}

/**
 * Whether a request may pass. If so it is left with only a guest's headers, and the guest's true address.
 * @param {import('node:http').IncomingMessage} request
 */
function sanitize(request) {
  const { url = '', headers, socket } = request;
  const path = unescape(url.replace(/\?.*/, ''));
  if (CONTROL_PATH.test(path) || !PLAIN_HOST.test(headers.host ?? '') || !socket.remoteAddress) return false;
  request.headers = {
    ...Object.fromEntries(Object.entries(headers).filter(([name]) => GUEST_HEADER.test(name))),
    'cf-connecting-ip': socket.remoteAddress,
  };
  return true;
}
