/** As long as a name may be. Some start alike, and one has nowhere to break. */
export const NAMES = [
  'Mohammed Abdul Al-Rashid',
  'Mohammed Abdul Al-Rahman',
  'Wolfeschlegelsteinhausen',
  'Maximiliana Wohlgemuth W',
  'Maximiliana Wohlgemuth M',
  'Gwendolyn Okonkwo-Obiang',
  'Oluwadamilola Adewunmi O',
  'Wilhelmina van der Woude',
  'Małgorzata Wiśniewska Wu',
  'Guadalupe Montemayor Paz',
];

export const WIDEST = ['W'.repeat(23) + '1', 'W'.repeat(23) + '2'];

export const LONG =
  'Somebody challenges a word that everyone knows, loses the argument, and blames the dictionary for the whole evening';

export const CROWD = [...NAMES, ...Array.from({ length: 14 }, (_, at) => `Maximiliana Wohlgemut ${at + 10}`)];

export const LIST = {
  title: 'Wilhelmina & Mohammed’s wedding weekend',
  challenges: Array.from({ length: 25 }, (_, at) => ({
    text: `${at + 1}. Somebody recounts how those newlyweds met, misremembers something important, gets corrected by both mothers`,
  })),
  hasFreeCentre: false,
};
