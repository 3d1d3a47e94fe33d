import { error, redirect } from '@sveltejs/kit';
import { parseCode } from '#shared/protocol/codes.ts';
import { GAME_NOT_FOUND } from '#shared/protocol/refusal.ts';
import type { LayoutLoad } from './$types';
import { explain } from '#app/lib/text/say.svelte.ts';

export const load: LayoutLoad = ({ params, url }) => {
  const code = parseCode(params.code) ?? error(404, explain(GAME_NOT_FOUND));
  if (code !== params.code)
    redirect(307, `/game/${code}${url.pathname.endsWith('/table') ? '/table' : ''}${url.search}`);
  return { code };
};
