// Every npm script goes through here, so that each works on a fresh clone and an old Node:
//   node bin/run.js [--build] [--browser] [COMMAND [ARGUMENTS...]]
import { delimiter, join } from 'node:path';
import { delegateTo } from './command/children.js';
import { exitOnUserError } from './command/user-error.js';
import { recentNode } from './command/node.js';
import { ROOT } from './command/paths.js';
import { ensureBuild } from './setup/build.js';
import { ensureChromium } from './setup/chromium.js';
import { repairGlobalGitInstall } from './setup/git-install.js';
import { ensurePackages, linkNode } from './setup/packages.js';
import { switchOffTelemetry } from './setup/telemetry.js';

const words = process.argv.slice(2);
/** @type {(string | undefined)[]} */
const needs = [];
while (words[0]?.startsWith('--')) needs.push(words.shift());
const [command, ...args] = words;

process.chdir(ROOT);
// npm does this for its scripts, but this file can also be run by hand.
process.env.PATH = join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH;
switchOffTelemetry();
repairGlobalGitInstall();

// npm passes a signal only to its shell, and Debian's dies without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && process.kill(process.pid, 'SIGTERM'), 250).unref();

await exitOnUserError(() => {
  const node = recentNode();
  ensurePackages(node);
  linkNode(node);
  if (needs.includes('--browser')) ensureChromium();
  if (needs.includes('--build')) ensureBuild();
  if (command) delegateTo(command === 'node' ? node : command, args);
});
