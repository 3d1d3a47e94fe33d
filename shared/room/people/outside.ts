import { LIMITS } from '../../protocol/limits.ts';
import type { LockedOut } from '../../protocol/messages.ts';
import { Refusal, refuse } from '../../protocol/refusal.ts';
import { Change, type ActionContext } from '../actions/change.ts';
import { claimView } from '../views/claim-view.ts';
import { fact } from '../../text/fact.ts';
import { ROOM_LOCKED } from './admission.ts';
import { dropClaim, fileClaim } from './claims.ts';
import { personNamed } from './people.ts';
import { worded } from '../views/english.ts';

function ask(context: ActionContext, name: string): Change | null {
  const { journal, device } = context;
  const open = journal.state.claims.find((claim) => claim.device === device);
  const seat = name === '' ? null : personNamed(journal, name);
  if (seat === undefined) {
    throw new Refusal({
      code: 'PLAYER_NOT_FOUND',
      reason: fact('room.noSuchName'),
    });
  }
  if (open?.playerId === seat?.id) return null;
  if (journal.lastRow >= LIMITS.eventsPerRoom) refuse('LOG_FULL', fact('room.logFull'));
  const change = new Change(context);
  if (seat) fileClaim(change, seat);
  else dropClaim(change);
  change.commit();
  return change;
}

/** A phone outside a locked room asks for a seat by name, or with an empty name stops asking. */
export function askFromOutside(
  context: ActionContext,
  name: string | undefined,
): { answer: LockedOut; change: Change | null } {
  try {
    const change = name === undefined ? null : ask(context, name);
    return {
      answer: { ...worded(ROOM_LOCKED), claim: claimView(context.journal.state, context.device) },
      change,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { answer: { ...worded(ROOM_LOCKED), claim: null, notAsked: worded(error.problem) }, change: null };
  }
}
