import { styleText } from 'node:util';
import { renderUnicodeCompact } from 'uqr';

/**
 * What the command prints once it is ready.
 * @param {{ local: string, onLan?: string[], data: string }} server
 */
export function banner({ local, onLan, data }) {
  const code = renderUnicodeCompact(onLan?.[0] ?? local, { border: 2 });
  return [
    // Fixed colours, or a light terminal would show the code as a negative.
    ...code.split('\n').map((row) => styleText(['whiteBright', 'bgBlack'], row)),
    `Tableside is at ${local}`,
    phoneInstructions(onLan),
    `Rooms are kept in ${data}`,
    'Press Ctrl+C to stop.',
  ].join('\n');
}

/** @param {string[]} [onLan] */
function phoneInstructions(onLan) {
  if (!onLan) return 'Only this computer can open it. To let phones join, add --lan (npm start -- --lan).';
  const [best, ...others] = onLan;
  if (!best) return 'This computer is on no network. Join the wifi and start Tableside again for phones.';
  const fallback = others.length > 0 ? ` (or try ${others.join(', ')})` : '';
  return `Phones on this network scan the code or open ${best}${fallback}`;
}
