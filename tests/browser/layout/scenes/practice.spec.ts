import { tour } from '../check/tour.ts';

tour('practice', async ({ phone }) => {
  // Each waits for the visitor's turn, when the bots keep still.
  const turns = { 'challenge-bingo': 'Large text', 'number-bingo': 'Tap a number', poker: 'Fold' };
  for (const [game, label] of Object.entries(turns)) {
    const screen = await phone(`/practice?game=${game}`);
    await screen.see(label);
    await screen.check(`/practice ${game}`);
  }
});
