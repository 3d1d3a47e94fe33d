import { error, redirect } from '@sveltejs/kit';
import { parseCode } from '#shared/protocol/codes.ts';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = ({ params, url }) => {
  const code = parseCode(params.code) ?? error(404);
  if (code !== params.code)
    redirect(307, `/game/${code}${url.pathname.endsWith('/table') ? '/table' : ''}${url.search}`);
  return { code };
};
