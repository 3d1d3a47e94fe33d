import { encodeList } from '#app/games/challenge-bingo/lists/list-link.ts';

export const listText = (texts, title = 'Wedding') =>
  encodeList({ title, challenges: texts.map((text) => ({ text })), hasFreeCentre: false });

export const AWKWARD = [
  'Embarrassing story',
  'Donaudampfschifffahrtsgesellschaft',
  '有人在会议开始之后才发现自己一直没有打开麦克风',
  'มีคนมาสายแล้วบอกว่ารถติดมากอีกแล้ว',
  'מישהו מאחר לפגישה',
  'Someone tells the story of how the couple met, gets an important detail wrong, and is corrected by both of their mothers',
  'W'.repeat(120),
  ...Array.from({ length: 18 }, (_, index) => `Toast number ${index + 1}`),
];

/** How the text in each of these boxes was really laid out. */
export const layoutOf = (boxes) =>
  boxes.evaluateAll((all) =>
    all.map((box) => {
      const text = box.querySelector('.lines');
      const [outer, inner] = [box, text].map((element) => element.getBoundingClientRect());
      const { fontSize, lineHeight } = getComputedStyle(text);
      const lines = [...text.children].map(
        (line) => line.textContent + getComputedStyle(line, '::after').content.replace(/^none$|"/g, ''),
      );
      return {
        name: box.ariaLabel,
        size: parseFloat(fontSize),
        lines,
        wrapsAgain: inner.height > (lines.length + 0.5) * parseFloat(lineHeight),
        edge: Math.min(
          inner.left - outer.left,
          outer.right - inner.right,
          inner.top - outer.top,
          outer.bottom - inner.bottom,
        ),
      };
    }),
  );
