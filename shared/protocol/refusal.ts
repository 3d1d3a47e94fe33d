export interface Problem {
  code: string;
  /** Says what to do next, in words fit to show a player. */
  message: string;
}

/** Thrown by rules to turn an action down. Whatever the action had changed so far is discarded. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export function refuse(code: string, message: string): never {
  throw new Refusal({ code, message });
}

export const GAME_NOT_FOUND: Problem = {
  code: 'GAME_NOT_FOUND',
  message: 'Game not found. Check the code and try again.',
};

export const ROOM_DELETED: Problem = { code: 'ROOM_DELETED', message: 'This game has been deleted.' };

export const SERVER_BUSY: Problem = {
  code: 'SERVER_BUSY',
  message: 'The server cannot save right now. Your taps are kept and will be sent again.',
};

export const QUOTA_SPENT: Problem = {
  code: 'QUOTA_SPENT',
  message: 'The server has used up its daily allowance. It is back at midnight UTC.',
};

export const INTERNAL_ERROR: Problem = {
  code: 'INTERNAL_ERROR',
  message: 'Something went wrong, and nothing was changed. Try again.',
};

/** A phone keeps an action refused with this code, and resends it if the round resumes. */
export const ROUND_LOCKED = 'ROUND_LOCKED';
