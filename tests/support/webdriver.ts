import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 30_000;

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

/** Polls until `attempt` gives something, since plain WebDriver does not wait. */
export async function eventually(what, attempt) {
  for (const until = Date.now() + PATIENCE_MS; Date.now() < until; await sleep(100)) {
    const found = await attempt().catch(() => null);
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** For the browsers that Playwright cannot drive. `command` is the driver, which is told its port. */
export async function startWebDriver([program, ...args], capabilities = {}) {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-driver.pid);

  async function call(path, body?) {
    const post = body && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, post)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    await eventually('the driver', () => call('/status'));
    const session = `/session/${(await call('/session', { capabilities })).sessionId}`;
    const find = async (xpath) =>
      Object.values(
        await eventually(xpath, () => call(`${session}/element`, { using: 'xpath', value: xpath })),
      )[0];
    return {
      find,
      stop,
      open: (url) => call(`${session}/url`, { url }),
      resize: (width, height) => call(`${session}/window/rect`, { width, height }),
      screenshot: () => call(`${session}/screenshot`),
      reload: () => call(`${session}/refresh`, {}),
      run: (script) => call(`${session}/execute/sync`, { script, args: [] }),
      // A new screen turns taps away for a moment.
      click: (xpath) =>
        eventually(`a tap on ${xpath}`, async () => {
          await call(`${session}/element/${await find(xpath)}/click`, {});
          return true;
        }),
      type: async (xpath, text) => call(`${session}/element/${await find(xpath)}/value`, { text }),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
