import boardgame from 'boardgame.io/dist/cjs/server.js';
import { LOOPBACK, ready } from '../../harness/ready.ts';
import { game } from './game.ts';

const server = boardgame.Server({ games: [game], origins: [boardgame.Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { port: 0, host: LOOPBACK } });
ready(appServer.address().port);
