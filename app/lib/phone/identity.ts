import { load, save } from '#shared/client/saved.ts';
import { DAY_MS, SECOND_MS } from '#shared/protocol/limits.ts';
import { randomToken, secureRandom } from '#shared/random.ts';
import { storage } from './storage.ts';

const SESSION_LENGTH = 26;

// An iPhone copies only cookies into a newly installed app, so who I am and where I sit are kept there too.
function setCookie(name: string, value: string, lastsMs: number): void {
  const secure = location.protocol === 'https:' ? '; secure' : '';
  document.cookie = `tableside-${name}=${value}; max-age=${lastsMs / SECOND_MS}; path=/; samesite=strict${secure}`;
}

function cookie(name: string): string | null {
  return new RegExp(`(?:^|; )tableside-${name}=([\\w/]+)`).exec(document.cookie)?.[1] ?? null;
}

/** This device's secret. */
export function session(): string {
  const kept = [load(storage, 'session', ''), cookie('session') ?? ''];
  const secret = kept.find((text) => /^.{22,128}$/.test(text)) ?? randomToken(SESSION_LENGTH, secureRandom);
  save(storage, 'session', secret);
  setCookie('session', secret, 365 * DAY_MS);
  return secret;
}

/** Opening the app goes to this path for a day. After that the game is one tap away, among the recent ones. */
export function resumeAt(path: string | null): void {
  save(storage, 'resume', { path, until: Date.now() + DAY_MS });
  setCookie('resume', path ?? '', DAY_MS);
}

export function pathToResume(): string | null {
  const saved = load<{ path: string | null; until: number } | null>(storage, 'resume', null, { until: 0 });
  if (!saved) return cookie('resume');
  return Date.now() < saved.until && /^\/(play|game\/\w+)$/.test(String(saved.path)) ? saved.path : null;
}

export function stopResuming(path: string): void {
  if (pathToResume() === path) resumeAt(null);
}
