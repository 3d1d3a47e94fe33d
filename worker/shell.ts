import type { Env } from './env.ts';

/** The app's page, for a shared link. Chat apps only show a preview image that has a whole address. */
export async function shellFor(request: Request, env: Env): Promise<Response> {
  const page = await env.ASSETS.fetch(new Request(new URL('/', request.url), request));
  return new HTMLRewriter()
    .on('meta[property="og:image"]', {
      element(meta) {
        meta.setAttribute('content', new URL(meta.getAttribute('content') ?? '', request.url).href);
      },
    })
    .transform(page);
}
