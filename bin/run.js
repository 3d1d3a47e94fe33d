// Every npm script goes through here, so that each works on a fresh clone and an old Node:
//   node bin/run.js [--build] [--browser] [COMMAND [ARGUMENTS...]]
import { delimiter, join } from 'node:path';
import { handOver } from './command/children.js';
import { explain } from './command/explain.js';
import { recentNode } from './command/node.js';
import { ROOT } from './command/places.js';
import { ensureBuild } from './setup/build.js';
import { ensureChromium } from './setup/chromium.js';
import { mendGlobalGitInstall } from './setup/git-install.js';
import { ensurePackages, shareNode } from './setup/packages.js';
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
mendGlobalGitInstall();

// npm passes a signal only to its shell, and Debian's dies without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && process.kill(process.pid, 'SIGTERM'), 250).unref();

await explain(() => {
  const node = recentNode();
  ensurePackages(node);
  shareNode(node);
  if (needs.includes('--browser')) ensureChromium();
  if (needs.includes('--build')) ensureBuild();
  if (command) handOver(command === 'node' ? node : command, args);
});
