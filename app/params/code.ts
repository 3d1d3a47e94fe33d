import type { ParamMatcher } from '@sveltejs/kit';
import { parseCode } from '#shared/protocol/codes.ts';

export const match: ParamMatcher = (typed) => parseCode(typed) !== null;
