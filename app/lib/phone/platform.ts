import ReconnectingWebSocket from 'partysocket/ws';
import type { Clock, Network, ClientPlatform } from '#shared/client/platform.ts';
import { MINUTE_MS } from '#shared/protocol/limits.ts';
import { secureRandom } from '#shared/random.ts';
import { api } from './api.ts';
import { storage } from './storage.ts';

export const clock: Clock = {
  now: () => Date.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

function socketTo(url: string): WebSocket {
  const early = window.dialledEarly;
  window.dialledEarly = undefined;
  if (early?.url === url && early.readyState <= WebSocket.OPEN) return early;
  // The client decides when to dial again, and its outbox is the only queue.
  const options = { maxRetries: 0, maxEnqueuedMessages: 0, connectionTimeout: MINUTE_MS };
  return new ReconnectingWebSocket(url, null, options) as unknown as WebSocket;
}

function networkTo(code: string): Network {
  const url = `${location.origin.replace('http', 'ws')}/parties/room/${code}`;
  return {
    dial(events, { compressed }) {
      const socket = socketTo(compressed ? url : `${url}?compression=off`);
      const close = (): void => {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      };
      socket.onopen = () => events.open();
      socket.onmessage = ({ data }: MessageEvent<string>) => events.message(data);
      socket.onclose = (event) => {
        close();
        events.close(event.code);
      };
      if (socket.readyState === WebSocket.OPEN) queueMicrotask(() => socket.onopen?.(new Event('open')));
      return { send: (text) => void socket.send(text), close };
    },
    probe: (done) => void api('health').then(({ error }) => done(!error)),
  };
}

export function platformFor(code: string): ClientPlatform {
  return { network: networkTo(code), clock, storage, random: secureRandom };
}
