import { session } from '#app/lib/phone/identity.ts';
import { platformFor } from '#app/lib/phone/platform.ts';
import { memoryStorage } from '#app/lib/phone/storage.ts';
import { Client } from '#shared/client/client.ts';
import { GAME_NOT_FOUND } from '#shared/protocol/refusal.ts';
import type { RoomView } from '#shared/protocol/view.ts';

/** Looks at a room once, as a display, so that nobody sees its player come and go. Returns how to stop. */
export function lookIn(code: string, seen: (room: RoomView | 'deleted') => void): () => void {
  const client = new Client(
    { ...platformFor(code), storage: memoryStorage() },
    {
      code,
      session: session(),
      display: true,
      onAnswer: () => undefined,
      onChange() {
        const found = client.trouble?.code === GAME_NOT_FOUND.code ? 'deleted' : client.room;
        if (!found) return;
        queueMicrotask(() => client.close());
        seen(found);
      },
    },
  );
  // A hidden client tries only once.
  client.setHidden(true);
  client.connect();
  return () => client.close();
}
