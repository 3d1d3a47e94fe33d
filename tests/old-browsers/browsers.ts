import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { eventually, freePort, startWebDriver } from '../support/webdriver.ts';
import { FIREFOX_FOLDER } from './setup.ts';

/** With `<dialog>` switched off, since iOS 15.0 to 15.3 lacks that as well. */
export function startFirefox102() {
  const options = {
    binary: join(FIREFOX_FOLDER, 'bin/FirefoxApp/firefox'),
    args: ['-headless'],
    prefs: { 'dom.dialog_element.enabled': false },
  };
  const driver = join(FIREFOX_FOLDER, 'bin/geckodriver');
  return startWebDriver([driver], { alwaysMatch: { 'moz:firefoxOptions': options } });
}

const WEB_VIEW = `
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
app = QApplication(['tv'])
view = QWebEngineView()
view.resize(1280, 844)
view.setHtml('')
view.show()
app.exec()
`;

/** The engine of a TV from 2022, driven over the DevTools protocol to look like `startWebDriver`'s. */
export async function startChromium87() {
  const port = await freePort();
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: 'offscreen',
    QT_QUICK_BACKEND: 'software',
    QTWEBENGINE_DISABLE_SANDBOX: '1',
    QTWEBENGINE_CHROMIUM_FLAGS: '--disable-gpu',
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
  };
  const view = spawn('/usr/bin/python3', ['-c', WEB_VIEW], { env, stdio: 'ignore' });
  process.on('exit', () => view.kill());
  const listPages = async () => (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const page = await eventually('the web view', async () => (await listPages())[0]);
  const socket = new WebSocket(page.webSocketDebuggerUrl);
  await once(socket, 'open');

  const askers = [];
  socket.onmessage = ({ data }) => {
    const { id, result } = JSON.parse(data);
    askers[id]?.(result);
  };
  const call = (method, params = {}) =>
    new Promise((resolve) => socket.send(JSON.stringify({ id: askers.push(resolve) - 1, method, params })));

  async function run(script) {
    const expression = `(() => { ${script} })()`;
    return (await call('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  }
  const find = (xpath) =>
    eventually(xpath, () =>
      run(`
        const found = document.evaluate(${JSON.stringify(xpath)}, document).iterateNext();
        found.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = found.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      `),
    );
  async function click(xpath) {
    const place = await find(xpath);
    for (const type of ['mousePressed', 'mouseReleased'])
      await call('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount: 1 });
  }

  return {
    run,
    find,
    click,
    type: (xpath, text) => click(xpath).then(() => call('Input.insertText', { text })),
    open: (url) => call('Page.navigate', { url }),
    resize: (width, height) =>
      call('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 1, mobile: false }),
    screenshot: async () => (await call('Page.captureScreenshot')).data,
    stop: () => view.kill(),
  };
}
