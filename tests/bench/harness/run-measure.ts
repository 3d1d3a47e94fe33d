// One file of measures, in a process of its own, so that neither its failure nor its leftovers reach the next.
import { onStop } from '../../../bin/command/children.js';

// Each server watches its channel to this process, and ends when it closes.
onStop(() => process.exit(1));

const [name, ...keys] = process.argv.slice(2);
const { measure } = await import(`../measures/${name}.ts`);
// Some peers' clients go on redialling for ever.
process.send(await measure(keys), () => process.exit());
