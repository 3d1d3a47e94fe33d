const square = (board, place) => `(//*[@aria-label="${board}"]//button)[${place}]`;
export const button = (words) =>
  `(//button[not(@disabled)][starts-with(normalize-space(), "${words}") or @aria-label="${words}"])[last()]`;

/** Each starts in a lobby of Ana's, the browser, which Ben, a bot, has joined. */
export const GAMES = {
  'challenge-bingo': {
    async play({ tap, ben }) {
      await tap(button('Play with 2'));
      for (const place of [1, 2, 3]) await tap(square('Your board', place));
      await ben.until(({ players }) => players[0].marks === 3);
    },
    async finish({ tap, ben }) {
      for (const place of [4, 5]) await tap(square('Your board', place));
      await ben.until(({ result }) => result);
    },
  },

  'number-bingo': {
    async play({ tap, ben }) {
      await tap(button('Start Game'));
      await ben.until(({ stage }) => stage === 'playing');
      for (let calls = 0; calls < 2; calls++) await callNext({ tap, ben });
    },
    async finish({ tap, ben }) {
      while (ben.room.onTurn) await callNext({ tap, ben });
      await ben.until(({ result }) => result);
    },
  },

  poker: {
    join: ['take_seat', { username: 'Ben' }],
    async setUp({ tap }) {
      await tap(button('Open the table'));
    },
    async play({ tap, ben }) {
      await tap(button('Deal first hand'));
      await ben.until(({ stage }) => stage === 'playing');
      if (ben.room.waitingOn[0] !== ben.id) await tap(button('Call'));
      await ben.until(({ waitingOn }) => waitingOn[0] === ben.id);
      await ben.must('player_action', { action: 'raise', amount: 40 });
    },
    async finish({ tap, ben, photograph }) {
      await tap(button('Fold'));
      await ben.until(({ stage }) => stage === 'between');
      await tap(button('Ledger'));
      await tap(button('Chip value'));
      await photograph('chip-value', '//option[@value="THB"]');
      await tap(button('Close'));
      await photograph('ledger', '//dialog//*[contains(., "Ben")]');
    },
  },
};

async function callNext({ tap, ben }) {
  const { calledNumbers, onTurn } = ben.room;
  const number = calledNumbers.length + 1;
  if (onTurn === ben.id) await ben.must('call_number', { number });
  else {
    await tap(`//*[@aria-label="Your card"]//button[not(@disabled)][normalize-space()="${number}"]`);
    await tap(button(`Call ${number}`));
  }
  await ben.until((room) => room.calledNumbers.length === number);
}
