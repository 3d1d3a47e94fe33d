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
  for (const guest of guests) {
    if (!guest.pass) continue;
    const you = after.you(guest.viewer);
    const own = reply?.to === guest ? reply : undefined;
    const heard = notifications.filter(({ except }) => except !== you.playerId);
    const messages: Notification[] = [...(own?.messages ?? [])];
    for (const { notification, early } of heard) if (early) messages.push(notification);
    if (guest.pass.patches && !own?.whole) {
      const patch = diff(before.you(guest.viewer), you, ['you'], [...sharedPatch]);
      messages.push({ type: 'room_patch', payload: { revision, patch } });
    } else {
      messages.push(wholeRoom(after, guest));
    }
    for (const { notification, early } of heard) if (!early) messages.push(notification);
    guest.send(messages);
  }
}
