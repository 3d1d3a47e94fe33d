import { load, save } from '#shared/client/saved.ts';
import { DAY_MS, SECOND_MS } from '#shared/protocol/limits.ts';
import { randomToken, secureRandom } from '#shared/random.ts';
import { atLeisure } from '../loading.ts';
import { api } from './api.ts';
import { storage } from './storage.ts';

const SECRET_LENGTH = 26;
const RENEW_COOKIE_MS = 7 * DAY_MS;

// An iPhone copies only cookies into a newly installed app, so who I am and where I sit are kept there too.
function setCookie(name: string, value: string, lastsMs: number): void {
  const secure = location.protocol === 'https:' ? '; secure' : '';
  document.cookie = `tableside-${name}=${value}; max-age=${lastsMs / SECOND_MS}; path=/; samesite=strict${secure}`;
}

function cookie(name: string): string | null {
  return new RegExp(`(?:^|; )tableside-${name}=([\\w/]+)`).exec(document.cookie)?.[1] ?? null;
}

export function newSecret(): string {
  return randomToken(SECRET_LENGTH, secureRandom);
}

/** Safari erases what scripts stored after a week without a visit, but spares a cookie that the server set. */
async function keepInCookie(secret: string): Promise<void> {
  const isThere = cookie('session') === secret;
  if (isThere && Date.now() < load(storage, 'cookie-set-at', 0) + RENEW_COOKIE_MS) return;
  // Until the server can be reached.
  if (!isThere) setCookie('session', secret, 365 * DAY_MS);
  if (!(await api('session', { session: secret })).error) save(storage, 'cookie-set-at', Date.now());
}

/** This device's secret. */
export function session(): string {
  const ifWhole = (text: string | null): string | undefined => /^.{22,128}$/.exec(text ?? '')?.[0];
  // The page stops while the browser looks cookies up.
  const secret = ifWhole(load(storage, 'session', '')) ?? ifWhole(cookie('session')) ?? newSecret();
  save(storage, 'session', secret);
  atLeisure(() => keepInCookie(secret));
  return secret;
}

/** Opening the app goes to this path for a day. After that the game is one tap away, among the recent ones. */
export function resumeAt(path: string | null): void {
  save(storage, 'resume', { path, until: Date.now() + DAY_MS });
  atLeisure(async () => setCookie('resume', path ?? '', DAY_MS));
}

export function pathToResume(): string | null {
  const saved = load<{ path: string | null; until: number } | null>(storage, 'resume', null, { until: 0 });
  if (!saved) return cookie('resume');
  return Date.now() < saved.until && /^\/(play|cards#play|game\/\w+)$/.test(String(saved.path))
    ? saved.path
    : null;
}

export function stopResuming(path: string): void {
  if (pathToResume() === path) resumeAt(null);
}
