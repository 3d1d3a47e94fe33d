import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout, or the installed package. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Holds the rooms, and a newer Node where one had to be fetched. */
export const USER_FOLDER = join(process.env.XDG_DATA_HOME || systemDataFolder(), 'tableside');

function systemDataFolder() {
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support');
  return join(homedir(), process.platform === 'win32' ? 'AppData/Local' : '.local/share');
}
