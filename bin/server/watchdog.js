import { spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { basename } from 'node:path';

/** @typedef {import('node:child_process').ChildProcess} ChildProcess */

/**
 * Ends every workerd that this process starts when this process ends, even by SIGKILL.
 * Miniflare does not give out its child, so Node is asked for it. On Windows, Node ends children itself.
 */
export function tieRuntimeToProcess() {
  if (process.platform === 'win32') return;
  subscribe('child_process', (message) => {
    const child = /** @type {{ process: ChildProcess }} */ (message).process;
    child.once('spawn', () => basename(child.spawnfile) === 'workerd' && watch(child));
  });
}

/**
 * The watchdog waits for its input to close. It is a shell, so that it survives `killall -9 node`.
 * @param {ChildProcess} runtime
 */
function watch(runtime) {
  const watchdog = spawn('/bin/sh', ['-c', `read -r _; kill -KILL ${runtime.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // The id may be given to another process.
  runtime.once('exit', () => watchdog.kill('SIGKILL'));
}
