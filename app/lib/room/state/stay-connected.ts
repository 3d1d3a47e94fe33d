import { on } from 'svelte/events';
import type { Client } from '#shared/client/client.ts';

/** Connects, and checks the socket whenever the phone wakes or the network returns. Returns how to stop. */
export function stayConnected(client: Client): () => void {
  const follow = (): void => client.setHidden(document.hidden);
  const stops = [
    on(document, 'visibilitychange', follow),
    on(window, 'pageshow', ({ persisted }) => persisted && follow()),
    on(window, 'online', () => client.connect()),
  ];
  follow();
  if (document.hidden) client.connect();
  return () => {
    for (const stop of stops) stop();
    client.close();
  };
}
