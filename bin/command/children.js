import { spawn, spawnSync } from 'node:child_process';
import { isAbsolute } from 'node:path';
import { UserError } from './user-error.js';

const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * On Windows a package's commands are batch files, which only a shell can start.
 * @param {string} command
 */
export function needsShell(command) {
  return process.platform === 'win32' && !isAbsolute(command);
}

/**
 * Runs one step of set-up, and shows its output only if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function runStep(command, args) {
  const { status, output, error } = spawnSync(command, args, {
    shell: needsShell(command),
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  throw new UserError(`${error?.message ?? output.join('')}\nThis failed: ${command} ${args.join(' ')}`);
}

/**
 * Also stops when the parent's channel closes. That is the only notice of a SIGKILL,
 * which would otherwise leave workerd holding the port and the rooms.
 * @param {(signal: NodeJS.Signals) => void} stop
 */
export function onStop(stop) {
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  process.on('disconnect', () => stop('SIGTERM'));
  if (process.connected === false) stop('SIGTERM');
}

/**
 * Lets a child do the rest: it gets this process's signals, and its exit is this process's exit.
 * @param {string} command A full path means a Node, which is given a channel to watch.
 * @param {string[]} args
 */
export function delegateTo(command, args) {
  const child = spawn(command, args, {
    stdio: isAbsolute(command) ? ['inherit', 'inherit', 'inherit', 'ipc'] : 'inherit',
    shell: needsShell(command),
  });
  // Windows has no signals: `kill` there would end the child before it could tidy up.
  onStop((signal) =>
    process.platform === 'win32' && child.connected ? child.disconnect() : child.kill(signal),
  );
  child.on('exit', (code) => process.exit(code ?? 1));
}
