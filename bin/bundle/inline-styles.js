import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STYLESHEET = /<link href="([^"]+)" rel="stylesheet">/;

/**
 * Puts the first stylesheet in the page, so that the join form shows a round trip sooner. SvelteKit's
 * `inlineStyleThreshold` leaves this one out. tests/browser/first-load.spec.ts fails if its page changes shape.
 * @param {string} folder The finished build.
 */
export function inlineStyles(folder) {
  const path = join(folder, 'index.html');
  const page = readFileSync(path, 'utf8');
  const [link = '', address = ''] = STYLESHEET.exec(page) ?? [];
  const css = readFileSync(join(folder, address), 'utf8');
  // Vite would fetch the file for a later screen if it found no link to it.
  const inlined = `<style>${css}</style><link href="${address}" rel="stylesheet" disabled media="not all">`;
  const allowed = `style-src 'sha256-${hash('sha256', css, 'base64')}' `;
  writeFileSync(path, page.replace(link, () => inlined).replace('style-src ', allowed));
}
