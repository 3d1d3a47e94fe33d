import { SECOND_MS } from '#shared/protocol/limits.ts';
import { QUOTA_SPENT, type Problem, type WordedProblem } from '#shared/protocol/refusal.ts';
import { quota } from '#app/lib/quota/quota.svelte.ts';
import { fact } from '#shared/text/fact.ts';

export const NO_NETWORK: Problem = {
  code: 'NO_NETWORK',
  reason: fact('protocol.noNetwork'),
};

export type Reply<Body> = (Body & { error?: undefined }) | { error: Problem | WordedProblem };

/** A GET, or with a body a POST. */
export async function api<Body>(path: string, body?: object): Promise<Reply<Body>> {
  const post = body && { method: 'POST', body: JSON.stringify(body) };
  const reply = await request<Body>(path, { ...post, signal: AbortSignal.timeout(12 * SECOND_MS) });
  quota.isSpent = reply.error?.code === QUOTA_SPENT.code;
  return reply;
}

/** A wifi's sign-in page is not JSON, so it counts as no network. */
export async function request<Body>(
  path: string,
  options: RequestInit,
  read = (response: Response): Promise<unknown> => response.json(),
): Promise<Reply<Body>> {
  try {
    const response = await fetch(`/api/${path}`, options);
    // Cloudflare answers in the Worker's place with a page of its own. The Worker's refusals are JSON.
    if (response.status === 429 && !response.headers.get('Content-Type')?.includes('json'))
      return { error: QUOTA_SPENT };
    return (await read(response)) as Reply<Body>;
  } catch {
    return { error: NO_NETWORK };
  }
}
