import { DAY_MS, SECOND_MS } from '#shared/protocol/limits.ts';

/** What can go wrong. Each is given the night, and one of its phones and tabs. */
export const FAULTS = {
  cut: (_, { link }) => link.cut(),
  'half-open socket': (_, { link }) => link.dropSilently(),
  'answers dropped': (_, { link }) => link.pipes.forEach((pipe) => (pipe.down.isDead = true)),
  'taps dropped': (_, { link }) => link.pipes.forEach((pipe) => (pipe.up.isDead = true)),
  stall: ({ dice }, { link }) => link.stall(dice.between(200, 8000)),
  'new latency': ({ dice }, { link }) => (link.latencyMs = dice.pick([2, 20, 150, 1500])),

  'taps held up'({ dice, clock }, { link }) {
    // Only the sockets open now, so that what they carry arrives after what later sockets carry.
    for (const { up } of link.pipes) up.holdUntil(clock.now() + dice.between(1000, 15_000));
  },

  duplicates(night, { link }) {
    link.repeatsFrames = true;
    night.soon(() => (link.repeatsFrames = false));
  },

  outage(night, { link }) {
    link.goDown(night.dice.pick(['fails', 'hangs']));
    night.soon(() => link.comeBack());
  },

  reload: (_, __, tab) => tab.reload(),
  'second tab': (_, phone, tab) => (phone.tabs.length === 1 ? phone.openTab() : tab.close()),

  'hidden page'(night, phone, tab) {
    tab.hide({ frozen: night.dice.chance(0.5) });
    if (night.dice.chance(0.5)) phone.link.dropSilently();
    night.soon(() => phone.tabs.includes(tab) && tab.show());
  },

  'a stranger': ({ strangers }) => strangers.arrive(),

  'strangers at a break'(night) {
    const { dice, strangers } = night;
    const tabs = night.tabs.filter(({ isHidden }) => !isHidden);
    strangers.leave();
    for (const tab of tabs) tab.hide();
    night.pass(dice.between(1, 20) * SECOND_MS);
    for (let step = 0; step < 24; step++) {
      if (step % 4 === 0) strangers.arrive();
      strangers.act();
      night.pass(dice.pick([1, 5, 15]) * SECOND_MS);
    }
    strangers.leave();
    for (const tab of tabs) tab.show();
  },

  'wrong clock': ({ dice }, phone) => (phone.skewMs = dice.between(-DAY_MS, DAY_MS)),
  'dead battery': (night, phone) => night.replace(phone),
  hibernation: ({ server }) => server.hibernate(),
  restart: ({ server, dice }) => server.restart({ silently: dice.chance(0.5) }),
  'crash after a write': ({ server }) => (server.diesAfterWrite = true),

  'failed writes'(night) {
    night.server.canStore = false;
    night.clock.after(night.dice.between(100, 4000), () => (night.server.canStore = true));
  },
};

export function heal({ server, phones }) {
  Object.assign(server, { canStore: true, diesAfterWrite: false });
  for (const { link, tabs } of phones) {
    link.comeBack();
    Object.assign(link, { latencyMs: 10, stalledUntil: 0, repeatsFrames: false });
    for (const tab of tabs) if (tab.isHidden) tab.show();
  }
}
