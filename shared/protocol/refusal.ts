import { fact, type FactOrText } from '../text/fact.ts';

export interface Problem {
  code: string;
  /** Says what to do next, in words fit to show a player. */
  reason: FactOrText;
  /** The round was locked. A phone keeps the action, and sends it again if that round resumes. */
  resumable?: true;
}

/** A problem as it is sent: with its reason in English too. */
export interface WordedProblem extends Omit<Problem, 'reason'> {
  reason?: FactOrText;
  message: string;
}

/** Thrown by rules to turn an action down. Whatever the action had changed so far is discarded. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

export function refuse(code: string, reason: FactOrText): never {
  throw new Refusal({ code, reason });
}

export const GAME_NOT_FOUND: Problem = {
  code: 'GAME_NOT_FOUND',
  reason: fact('protocol.gameNotFound'),
};

export const ROOM_DELETED: Problem = { code: 'ROOM_DELETED', reason: fact('protocol.roomDeleted') };

export const SERVER_BUSY: Problem = {
  code: 'SERVER_BUSY',
  reason: fact('protocol.serverBusy'),
};

export const QUOTA_SPENT: Problem = {
  code: 'QUOTA_SPENT',
  reason: fact('protocol.quotaSpent'),
};

export const INTERNAL_ERROR: Problem = {
  code: 'INTERNAL_ERROR',
  reason: fact('protocol.internalError'),
};
