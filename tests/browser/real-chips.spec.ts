import { expect, test } from './fixtures.ts';
import { heading, startingWith } from './poker-steps.ts';
import { button, createGame, expectAccessible, installed, joinGame, openMenu } from './steps.ts';

const TV = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };
const field = (page, label) => page.getByLabel(label, { exact: true });
