import { redirect } from '@sveltejs/kit';
import type { PageLoad } from './$types';

/** The short address that people type from a TV. The app's own pages outrank it, whatever they are called. */
export const load: PageLoad = ({ url }) => redirect(307, `/game${url.pathname}${url.search}`);
