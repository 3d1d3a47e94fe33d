import * as z from 'zod/mini';
import { eventId, label, nothing, playerId, session } from '../../protocol/frames.ts';
import { refuse } from '../../protocol/refusal.ts';
import { fingerprint, isHostKey } from '../people/admission.ts';
import { answerClaim, dropClaim, fileClaim } from '../people/claims.ts';
import { expectNoPlace, signIn, signOut } from '../people/devices.ts';
import { personById, personWith } from '../people/people.ts';
import { expectFullHost, maySignOut } from '../people/permissions.ts';
import type { Person, RoomState, SignIn } from '../state.ts';
import { fact } from '../../text/fact.ts';
import { anyTime, command } from './command.ts';

function deviceById(state: RoomState, deviceId: string): [Person, SignIn] {
  for (const seat of Object.values(state.people)) {
    const found = seat.devices.find(({ id }) => id === deviceId);
    if (found) return [seat, found];
  }
  return refuse('DEVICE_NOT_FOUND', fact('room.deviceNotFound'));
}

/** Which devices play which seat. */
export const deviceCommands = {
  claim_seat: command({
    by: 'anyone',
    payload: z.object({ playerId }),
    moment: anyTime,
    run(state, { playerId: id }, _, change) {
      fileClaim(change, personById(state, id));
    },
  }),

  cancel_claim: command({
    by: 'anyone',
    payload: nothing,
    moment: anyTime,
    run(_, __, ___, change) {
      dropClaim(change);
    },
  }),

  answer_claim: command({
    by: 'person',
    payload: z.object({ claimId: eventId, approve: z.boolean() }),
    moment: anyTime,
    run(_, { claimId, approve }, { by }, change) {
      answerClaim(change, claimId, approve, by);
    },
  }),

  /** An older device has been told of a newer one, and lets it stay. */
  keep_device: command({
    by: 'anyone',
    payload: z.object({ deviceId: label }),
    moment: anyTime,
    run(state, { deviceId }, _, change) {
      const [seat, newer] = deviceById(state, deviceId);
      const own = seat.devices.find(({ hash }) => hash === change.context.device);
      if (!own) refuse('NOT_YOUR_SEAT', fact('room.notYourSeat'));
      newer.unseenBy &&= newer.unseenBy.filter((id) => id !== own.id);
    },
  }),

  sign_out_device: command({
    by: 'anyone',
    payload: z.object({ deviceId: label }),
    moment: anyTime,
    run(state, { deviceId }, { by }, change) {
      const [seat, { hash }] = deviceById(state, deviceId);
      if (!maySignOut(state, change.context.device, seat, hash)) {
        refuse('OUTRANKED', fact('room.outranked'));
      }
      signOut(change, seat, hash);
      change.announce(fact('room.signedOut', by, seat.id));
    },
  }),

  set_host_key: command({
    by: 'host',
    payload: z.object({ key: session }),
    moment: () => 'hostKey',
    run(state, { key }, { by }, change) {
      expectFullHost(state, change.context.device, change.now);
      state.hostKey = fingerprint(key);
      change.newMoment('hostKey');
      change.log(fact('room.madeKey', by));
    },
  }),

  use_host_key: command({
    by: 'anyone',
    payload: z.object({ key: session, signOutOthers: z.optional(z.boolean()) }),
    moment: anyTime,
    run(state, { key, signOutOthers }, _, change) {
      if (!isHostKey(state, key)) {
        refuse('WRONG_KEY', fact('room.wrongKey'));
      }
      const host = personById(state, state.ownerId);
      const { device } = change.context;
      if (personWith(state, device)?.id !== host.id) {
        expectNoPlace(change, device);
        signIn(change, host, { hash: device });
      }
      if (signOutOthers) host.devices = host.devices.filter(({ hash }) => hash === device);
      for (const own of host.devices) {
        if (own.hash === device) Object.assign(own, { byKey: true, probationUntil: 0 });
      }
      change.announce(fact('room.usedKey', host.id));
    },
  }),
};
