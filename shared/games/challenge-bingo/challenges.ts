export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Challenge {
  text: string;
  difficulty?: Difficulty | undefined;
}

export type Pack = { name: string } & Record<Difficulty, string[]>;

export const LIST_LIMITS = { fewest: 25, most: 500, longestText: 120 };
