import type { Notification, RoomMessage } from '../protocol/messages.ts';
import { diff, type Patch } from '../protocol/patch.ts';
import type { Addressed } from './change.ts';
import type { Guest } from './guests.ts';
import type { Views } from './views.ts';

/** What goes ahead of the new state, to the one socket that caused the change. */
export interface Reply {
  to: Guest;
  messages: RoomMessage[];
  /** That socket has no state yet to patch. */
  whole?: boolean;
}

export function wholeRoom(views: Views, guest: Guest): RoomMessage {
  return { type: 'room_state', payload: { room: views.whole(guest.viewer) } };
}

function frameOf(state: RoomMessage, heard: Addressed[], reply?: Reply): string {
  const messages: Notification[] = [...(reply?.messages ?? [])];
  for (const { notification, early } of heard) if (early) messages.push(notification);
  messages.push(state);
  for (const { notification, early } of heard) if (!early) messages.push(notification);
  return JSON.stringify(messages);
}

/** Sends each socket one frame with all that a change means for it. */
export function broadcast(
  guests: Guest[],
  before: Views,
  after: Views,
  notifications: Addressed[],
  reply?: Reply,
): void {
  const sharedPatch: Patch = diff(before.shared, after.shared);
  const { revision } = after.state;
  // Most sockets have no news of their own, and those are all sent the same text.
  let commonFrame: string | undefined;
  for (const guest of guests) {
    if (!guest.pass) continue;
    const you = after.you(guest.viewer);
    const own = reply?.to === guest ? reply : undefined;
    const heard = notifications.filter(({ except }) => except !== you.playerId);
    if (!guest.pass.patches || own?.whole) {
      guest.socket.send(frameOf(wholeRoom(after, guest), heard, own));
      continue;
    }
    const patch = diff(before.you(guest.viewer), you, ['you'], [...sharedPatch]);
    const state: RoomMessage = { type: 'room_patch', payload: { revision, patch } };
    const isCommon = !own && patch.length === sharedPatch.length && heard.length === notifications.length;
    guest.socket.send(isCommon ? (commonFrame ??= frameOf(state, heard)) : frameOf(state, heard, own));
  }
}
