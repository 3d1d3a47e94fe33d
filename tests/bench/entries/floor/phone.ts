export { create, join } from '../partyserver/phone.ts';
