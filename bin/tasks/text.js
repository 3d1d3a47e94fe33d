import { getConfig } from 'wuchale';
import { updateCatalogues } from '../text/update.js';

const faults = await updateCatalogues(await getConfig(), '.');
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
