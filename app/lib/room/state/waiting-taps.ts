import { session } from '#app/lib/phone/identity.ts';
import { platformFor } from '#app/lib/phone/platform.ts';
import { toastWhenWorded } from '#app/lib/ui/toast.svelte.ts';
import { Client } from '#shared/client/client.ts';
import type { Action } from '#shared/client/outbox.ts';
import type { Answer } from '#shared/protocol/messages.ts';
import { explain } from '#app/lib/text/say.svelte.ts';
import type { RoomView } from '#shared/protocol/view.ts';

const RETRY_MS = 2000;

const senders = new Map<string, () => void>();

export function tellRefusal(action: Action, answer: Answer, room: RoomView | null): void {
  if (!answer.success && !action.told && answer.error.code !== 'SUPERSEDED')
    toastWhenWorded(() => explain(answer.error, room?.people));
}

export function stopSendingTaps(code: string): void {
  senders.get(code)?.();
  senders.delete(code);
}

/** Sends what is left in the outbox of a room that is not on screen. Its player stays away meanwhile. */
export function sendWaitingTaps(code: string): void {
  stopSendingTaps(code);
  const client: Client = new Client(platformFor(code), {
    code,
    session: session(),
    onChange: () => undefined,
    onAnswer: (action, answer) => tellRefusal(action, answer, client.room),
  });
  // A hidden client does not dial again by itself.
  const retry = (): void => {
    if (client.pending.length === 0 || client.health === 'refused') stopSendingTaps(code);
    else client.connect();
  };
  const timer = setInterval(retry, RETRY_MS);
  senders.set(code, () => {
    clearInterval(timer);
    client.close();
  });
  client.setHidden(true);
  retry();
}
