export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Challenge {
  text: string;
  difficulty?: Difficulty | undefined;
}

/** Somebody's own challenges. The free centre is not one of them. */
export interface ChallengeList {
  title: string;
  challenges: Challenge[];
  hasFreeCentre: boolean;
}

export type Pack = { name: string } & Record<Difficulty, string[]>;

export const LIST_LIMITS = { most: 500, longestText: 120, longestTitle: 60 };

/** A 3×3 board with a free centre. */
export const FEWEST_CHALLENGES = 8;

/** Whether a line of a list stands for the free centre. */
export function isFreeCentre(text: string): boolean {
  return /^free(?: space)?!?$/i.test(text);
}
