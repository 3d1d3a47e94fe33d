import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../support/chromium.ts';

export const launchBrowser = () => chromium.launch(chromiumOptions);

export function newPhone(browser, baseURL: string, options = {}) {
  return browser.newContext({ baseURL, viewport: { width: 390, height: 844 }, hasTouch: true, ...options });
}
