import { parseWith, type ClientFrame } from '../../protocol/frames.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { Answer } from '../../protocol/messages.ts';
import { INTERNAL_ERROR, Refusal, refuse } from '../../protocol/refusal.ts';
import { fact, type Fact } from '../../text/fact.ts';
import { Change, type ActionContext } from './change.ts';
import { ROOM_COMMANDS } from './commands.ts';
import type { Actor, Command } from '../../rules/command.ts';
import { actorOf } from '../people/permissions.ts';
import { StorageFailure } from '../storage/journal.ts';
import { dropClaim } from '../people/claims.ts';
import { addPerson, introduce } from '../people/membership.ts';
import { peopleWithPhones, personById, personWith, playsSeat } from '../people/people.ts';
import { gameOf, gameStateOf, type Device, type RoomData, type RoomState } from '../state.ts';
import { actionOf, earlierAnswer, guarded, type Guard } from './streams.ts';
import { worded } from '../views/english.ts';

type AnyCommand = Command<unknown, Command<unknown>['payload'], Change>;

const roomCommands: Record<string, AnyCommand> = ROOM_COMMANDS;

function tooLate(reason: Fact = fact('room.staleMoment')): never {
  refuse('STALE_MOMENT', reason);
}

/** A device that is nobody yet has an empty id. */
function actorFor(room: RoomData, device: Device, as: string | undefined): Actor {
  const { state } = room;
  const by = personWith(state, device)?.id ?? '';
  if (as !== undefined && !playsSeat(by, personById(state, as))) {
    refuse('NOT_YOUR_SEAT', fact('room.notYourSeat'));
  }
  return actorOf(room, by, as);
}

/** Not where the action is secret, nor where one phone plays every seat and there is nobody to tell. */
function noteWhoActed(change: Change, { by, seat }: Actor): void {
  const [line] = change.lines;
  if (line === undefined || peopleWithPhones(change.context.journal.state).length < 2) return;
  change.lines[0] = fact('room.actedFor', line, by, seat);
}

function runCommand(change: Change, { type, payload: raw, moment, as }: ClientFrame): void {
  const { journal, device } = change.context;
  const { state } = journal;
  if (moment !== undefined && (moment < state.createdAt || moment > state.revision)) tooLate();
  const isRoomCommand = Object.hasOwn(roomCommands, type);
  const commands = isRoomCommand ? roomCommands : gameOf(journal).commands;
  const command = Object.hasOwn(commands, type) ? commands[type] : undefined;
  if (!command) {
    if (moment !== undefined && moment < state.epoch) tooLate();
    refuse('UNKNOWN_COMMAND', fact('room.unknownCommand', gameOf(journal).name));
  }

  let actor = actorFor(journal, device, as);
  if (moment !== undefined && moment < (state.forgotten[actor.by] ?? 0)) tooLate();
  actor.mustBe(command.by);
  const payload = parseWith(command.payload, raw);
  const scope = command.moment(payload, actor);
  if (moment !== undefined && scope !== null && moment < (state.moments[scope] ?? state.epoch))
    tooLate(command.whenStale);

  if (command.name) {
    if (actor.by === '') actor = actorOf(change, addPerson(change).id);
    if (state.people[actor.seat]?.gone === 'removed') refuse('REMOVED', fact('room.wasRemoved'));
    introduce(change, personById(change.state, actor.seat), command.name(payload));
    if (actor.seat === actor.by) dropClaim(change);
  }
  command.run(isRoomCommand ? change.state : gameStateOf(change), payload, actor, change);
  if (actor.seat !== actor.by) noteWhoActed(change, actor);
}

/** Applies a command exactly once. Its effect or its refusal is stored before this returns. */
export function act(
  context: ActionContext,
  frame: ClientFrame,
  report: (error: unknown) => void,
): { answer: Answer; change?: Change } {
  const { journal, device, now } = context;
  const action = actionOf(journal.state, frame, device);
  const earlier = action && earlierAnswer(journal, action);
  if (earlier) return { answer: earlier };
  if (journal.lastRow >= LIMITS.eventsPerRoom && frame.type !== 'delete_room') {
    return { answer: { success: false, error: worded({ code: 'LOG_FULL', reason: fact('room.logFull') }) } };
  }

  const change = new Change(context);
  const guard = (state: RoomState): Guard => (action ? guarded(state, action, device, change) : {});
  try {
    runCommand(change, frame);
    change.commit({ action }, guard);
  } catch (error) {
    if (error instanceof StorageFailure) throw error;
    if (!(error instanceof Refusal)) report(error);
    const problem = error instanceof Refusal ? error.problem : INTERNAL_ERROR;
    const refusal = { ...problem, code: gameOf(journal).dialect?.errorCodes?.[problem.code] ?? problem.code };
    if (action) journal.commit({ ...journal.state, ...guard(journal.state) }, now, { action, refusal });
    return { answer: { success: false, error: worded(refusal, journal) } };
  }
  return { answer: { success: true, eventId: String(change.row) }, change };
}
