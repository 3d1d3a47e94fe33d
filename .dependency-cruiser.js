/** Each layer imports only those before it, type imports included. */
const LAYERS = ['text', 'protocol', 'rules', 'games', 'room', 'client'].map((name) => `^shared/${name}/`);

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    ...LAYERS.map((path, index) =>
      forbid('layers-in-order', { path }, { path: [...LAYERS.slice(index + 1), '^(app|worker)/'] }),
    ),
    forbid('the-room-is-handed-its-games', { path: '^shared/room/' }, { path: '^shared/games/' }),
    forbid(
      'the-client-knows-only-the-protocol',
      { path: '^shared/client/' },
      { path: '^shared/(rules|games|room)/' },
    ),
    forbid(
      'the-worker-only-hosts-the-room',
      { path: '^worker/' },
      { path: '^(app|shared/client|shared/games/[^/]+)/' },
    ),
    forbid('the-app-reaches-the-worker-over-the-network', { path: '^app/' }, { path: '^worker/' }),
    forbid(
      'a-game-knows-no-other',
      { path: '^(?:app|shared)/games/([^/]+)/' },
      { path: '^(app|shared)/games/[^/]+/', pathNot: '^(app|shared)/games/($1|bingo)/' },
    ),
    forbid(
      'the-bank-stands-without-hands',
      { path: '^shared/games/poker/bank/' },
      { path: '^shared/games/poker/(hand|seating)/' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    includeOnly: '^(app|shared|worker)/',
    exclude: '\\.test\\.ts$',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import'] },
  },
};
