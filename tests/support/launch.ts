import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

/** Starts a `tableside` command, however it was installed, and waits until it says that it is ready. */
export async function launch(
  program: string,
  args: string[],
  { quiet = false, ...options }: SpawnOptions & { quiet?: boolean } = {},
) {
  // Its own process group lets one signal reach workerd too. The channel ends it if the test dies first.
  const command = spawn(program, args, {
    ...options,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  let log = '';
  command.stderr.setEncoding('utf8').on('data', (text) => {
    log += text;
    if (!quiet) process.stderr.write(text);
  });
  const closed = once(command, 'close');
  const banner = await new Promise<string>((resolve, reject) => {
    let output = '';
    command.stdout.setEncoding('utf8').on('data', (text) => {
      output += text;
      if (output.includes('Press Ctrl+C')) resolve(output);
    });
    closed.then(
      ([code]) => reject(new Error(`tableside exited with ${code} before it was ready: ${log}`)),
      reject,
    );
  });
  const port = Number(/localhost:(\d+)/.exec(banner)[1]);
  return {
    banner,
    port,
    pid: command.pid,
    /** Its standard error so far. */
    log: () => log,
    url: `http://127.0.0.1:${port}`,
    /** Gives the exit code. The signal goes to all its processes, as from a terminal, unless `alone`. */
    async end(signal: NodeJS.Signals, { alone = false } = {}) {
      const isRunning = command.exitCode === null && command.signalCode === null;
      if (isRunning) process.kill(alone ? command.pid : -command.pid, signal);
      return (await closed)[0];
    },
  };
}
