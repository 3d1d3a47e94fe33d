import { SECOND_MS } from '#shared/protocol/limits.ts';
import type { Problem } from '#shared/protocol/refusal.ts';

export const NO_NETWORK: Problem = {
  code: 'NO_NETWORK',
  message: 'No connection. Check the wifi and try again.',
};

export type Reply<Body> = (Body & { error?: undefined }) | { error: Problem };

/** A GET, or with a body a POST. A wifi's sign-in page is not JSON, so it counts as no network. */
export async function api<Body>(path: string, body?: object): Promise<Reply<Body>> {
  const post = body && { method: 'POST', body: JSON.stringify(body) };
  try {
    const response = await fetch(`/api/${path}`, { ...post, signal: AbortSignal.timeout(12 * SECOND_MS) });
    return (await response.json()) as Reply<Body>;
  } catch {
    return { error: NO_NETWORK };
  }
}
