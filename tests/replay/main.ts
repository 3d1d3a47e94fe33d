import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Malformed, readHands } from './format.ts';
import { firstDifference } from './replay.ts';

const DIFFERENCES_SHOWN = 10;

function handsIn(files) {
  try {
    if (files.length === 0) throw new Malformed('Usage: npm run replay -- FILE…');
    // npm runs scripts from the package's root, and says here where it was called from.
    return files.flatMap((file) =>
      readHands(readFileSync(resolve(process.env.INIT_CWD ?? '', file), 'utf8'), file),
    );
  } catch (error) {
    if (!(error instanceof Malformed) && !error.syscall) throw error;
    console.error(error.message);
    process.exit(2);
  }
}

const hands = handsIn(process.argv.slice(2));
let differing = 0;
for (const hand of hands) {
  const difference = firstDifference(hand);
  if (difference && ++differing <= DIFFERENCES_SHOWN) {
    console.log(`${hand.where}${hand.id === undefined ? '' : ` (${hand.id})`}: ${difference}`);
  }
}
console.log(`${hands.length - differing} of ${hands.length} hands agree`);
process.exitCode = differing > 0 ? 1 : 0;
