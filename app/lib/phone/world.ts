import ReconnectingWebSocket from 'partysocket/ws';
import type { Clock, Network, World } from '#shared/client/world.ts';
import { MINUTE_MS } from '#shared/protocol/limits.ts';
import { secureRandom } from '#shared/random.ts';
import { api } from './api.ts';
import { pocket } from './pocket.ts';

export const clock: Clock = {
  now: () => Date.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

function networkTo(code: string): Network {
  const url = `${location.origin.replace('http', 'ws')}/parties/room/${code}`;
  return {
    dial(events) {
      // The client decides when to dial again, and its outbox is the only queue.
      const options = { maxRetries: 0, maxEnqueuedMessages: 0, connectionTimeout: MINUTE_MS };
      const socket = new ReconnectingWebSocket(url, null, options);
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
      return { send: (text) => void socket.send(text), close };
    },
    probe: (done) => void api('health').then(({ error }) => done(!error)),
  };
}

export function worldOf(code: string): World {
  return { network: networkTo(code), clock, pocket, random: secureRandom };
}
