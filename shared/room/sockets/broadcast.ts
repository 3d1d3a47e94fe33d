import type { Notification, RoomMessage } from '../../protocol/messages.ts';
import type { Patch } from '../../protocol/patch.ts';
import type { Addressed } from '../actions/change.ts';
import type { Connection } from './connections.ts';
import type { Views } from '../views/views.ts';

/** What goes ahead of the new state, to the one socket that caused the change. */
export interface Reply {
  to: Connection;
  messages: RoomMessage[];
  /** That socket has no state yet to patch. */
  whole?: boolean;
}

export function wholeRoom(views: Views, connection: Connection): RoomMessage {
  return { type: 'room_state', payload: { room: views.whole(connection.viewer) } };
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
  connections: Connection[],
  before: Views,
  after: Views,
  notifications: Addressed[],
  reply?: Reply,
): void {
  const forAll = after.publicSince(before);
  // The revision goes last: it is never the same twice, and frames compress better with it out of the way.
  const patched = (patch: Patch): RoomMessage => ({
    type: 'room_patch',
    payload: { patch, revision: after.state.revision },
  });
  // Most sockets have no news of their own, and those are all sent the same text.
  let commonFrame: string | undefined;
  for (const connection of connections) {
    const { attachment, viewer, socket } = connection;
    if (!attachment) continue;
    const own = reply?.to === connection ? reply : undefined;
    const heard = notifications.filter(({ except }) => except !== after.playerIdOf(viewer));
    if (!attachment.patches || own?.whole) {
      socket.send(frameOf(wholeRoom(after, connection), heard, own));
      continue;
    }
    const forYou = after.privateSince(before, viewer);
    if (!own && forYou.length === 0 && heard.length === notifications.length) {
      socket.send((commonFrame ??= frameOf(patched(forAll), heard)));
    } else {
      socket.send(frameOf(patched([...forAll, ...forYou]), heard, own));
    }
  }
}
