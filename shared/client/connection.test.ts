import { describe, expect, test } from 'vitest';
import { fakeTable, mark, marksOf } from '../../tests/support/fake-table.ts';
import { MINUTE_MS } from '../protocol/limits.ts';

const statusOf = (tab, id) => tab.room.people.find((person) => person.id === id).connectionStatus;

/** How many sockets and plain requests the link carries while `task` runs. */
function traffic(link, task) {
  const { dials, probes } = link;
  task();
  return { dials: link.dials - dials, probes: link.probes - probes };
}

describe('a slow link', () => {
  test.each([50, 150, 300])('of %i ms each way, with stalls as long again, needs no spare', (latencyMs) => {
    const { clock, ben } = fakeTable();
    const { link } = ben.phone;
    link.latencyMs = latencyMs;
    const tab = ben.reload();
    clock.until(() => tab.isInSync);
    const { dials } = traffic(link, () => {
      for (let tap = 0; tap < 60; tap++) {
        if (tap % 3 === 2) link.stall(2 * latencyMs);
        mark(tab, 0, tap % 2 === 1);
        clock.pass(2000 + 37 * tap);
      }
    });
    expect([dials, marksOf(tab)]).toEqual([0, [0]]);
  });

  test.each([1, 2, 3, 4, 5])('with a 3 s round trip and stalls stays playable (seed %i)', (seed) => {
    const { clock, ben } = fakeTable('challenge-bingo', seed);
    const { link } = ben.phone;
    const [first] = link.pipes;
    link.latencyMs = 1500;
    const { dials } = traffic(link, () => {
      for (let tap = 0; tap < 60; tap++) {
        if (tap % 6 === 5) link.stall(1000 * (seed + 2));
        mark(ben, 0, tap % 2 === 1);
        expect(clock.until(() => ben.isInSync)).toBeLessThanOrEqual(10_000);
        clock.pass(2000);
      }
    });
    expect(marksOf(ben)).toEqual([0]);
    // At most a spare for the first slow answer and for each long stall, and the first socket always wins.
    expect(dials).toBeLessThanOrEqual(11);
    expect(link.pipes.has(first)).toBe(true);
    expect(ben.healths).not.toContain('blocked');
  });

  test.each([1500, 4000])(
    'of %i ms each way is joined without a redial loop, and never called blocked',
    (latencyMs) => {
      const { clock, ben } = fakeTable();
      const { link } = ben.phone;
      link.latencyMs = latencyMs;
      let tab;
      const { dials } = traffic(link, () => {
        tab = ben.reload();
        expect(clock.until(() => tab.isInSync)).toBeLessThanOrEqual(8 * latencyMs);
        clock.pass(5 * MINUTE_MS);
      });
      expect(dials).toBeLessThanOrEqual(2);
      expect(tab.healths).not.toContain('blocked');
    },
  );
});

test('answers that come in good time cost no heartbeats', () => {
  const { clock, ben } = fakeTable();
  const { sent } = ben.phone.link;
  sent.length = 0;
  for (let tap = 0; tap < 60; tap++) {
    mark(ben, 0, tap % 2 === 1);
    clock.pass(1000);
  }
  expect(sent.filter((text) => text === 'ping')).toHaveLength(20);
});

test('a crowd sits out a short stall, which its own redialling would make longer', () => {
  const dialsAfterStall = (guests) => {
    const { clock, ana, ben, play } = fakeTable();
    for (let guest = 1; guest <= guests; guest++) play(ana, 'add_player', { name: `Guest ${guest}` });
    return traffic(ben.phone.link, () => {
      ben.phone.link.stall(900);
      mark(ben, 0);
      clock.pass(2000);
    }).dials;
  };
  expect([dialsAfterStall(0), dialsAfterStall(20)]).toEqual([1, 0]);
});

describe('a hidden page', () => {
  test('stops its heartbeat, and shows as away at once', () => {
    const { clock, ana, ben } = fakeTable();
    const { link } = ben.phone;
    ben.hide();
    const sent = link.sent.length;
    clock.pass(100);
    expect(statusOf(ana, 'p2')).toBe('disconnected');
    expect(traffic(link, () => clock.pass(10 * MINUTE_MS))).toEqual({ dials: 0, probes: 0 });
    expect(link.sent).toHaveLength(sent);
    ben.show();
    clock.pass(100);
    expect(statusOf(ana, 'p2')).toBe('connected');
  });

  test.each(['fails', 'hangs'])('gives up on a network that %s, until it is shown', (how) => {
    const { clock, ben } = fakeTable();
    const { link } = ben.phone;
    link.goDown(how);
    mark(ben, 3);
    ben.hide();
    const { dials, probes } = traffic(link, () => clock.pass(10 * MINUTE_MS));
    expect(dials + probes).toBeLessThanOrEqual(3);
    link.comeBack();
    ben.show();
    clock.pass(300);
    expect(marksOf(ben)).toEqual([3]);
  });

  test('still delivers a tap made just before, over a new socket if it must', () => {
    const { clock, ben } = fakeTable();
    ben.phone.link.dropSilently();
    mark(ben, 3);
    ben.hide();
    clock.pass(2500);
    expect(marksOf(ben)).toEqual([3]);
  });
});

describe('lasting trouble', () => {
  test.each(['fails', 'hangs'])(
    'a network that %s for an hour is tried gently, and is not blocked',
    (how) => {
      const { clock, ben } = fakeTable();
      const { link } = ben.phone;
      link.goDown(how);
      clock.pass(10 * MINUTE_MS);
      const { dials, probes } = traffic(link, () => clock.pass(50 * MINUTE_MS));
      expect(dials).toBe(0);
      expect(probes / 50).toBeLessThan(5);
      expect(ben.client.health).toBe('lost');
      link.comeBack();
      expect(clock.until(() => ben.isInSync)).toBeLessThan(25_000);
      expect(ben.healths).not.toContain('blocked');
    },
  );

  test('a server that cannot store keeps taps queued, says so, and is tried gently', () => {
    const { clock, server, ben } = fakeTable();
    server.canStore = false;
    mark(ben, 1);
    mark(ben, 2);
    const answered = ben.phone.answers.length;
    expect(traffic(ben.phone.link, () => clock.pass(10 * MINUTE_MS)).dials).toBeLessThan(30);
    expect(ben.client.trouble.code).toBe('SERVER_BUSY');
    expect(ben.client.pending).toHaveLength(2);
    expect(ben.phone.answers).toHaveLength(answered);

    server.canStore = true;
    expect(clock.until(() => ben.isInSync)).toBeLessThan(40_000);
    expect(marksOf(ben)).toEqual([1, 2]);
    expect(ben.client.trouble).toBeNull();
  });

  test('a socket that is cut as soon as it joins is not redialled in a loop', () => {
    const { clock, ben } = fakeTable();
    const { link } = ben.phone;
    const { dials } = traffic(link, () => {
      for (const end = clock.now() + 5 * MINUTE_MS; clock.now() < end; clock.pass(20)) {
        clock.until(() => ben.client.health === 'live');
        link.cut();
      }
    });
    expect(dials).toBeLessThan(25);
  });

  test.each(['fails', 'hangs'])('a network where every socket %s but requests work is blocked', (how) => {
    const { clock, ben } = fakeTable();
    const { link } = ben.phone;
    link.sockets = how;
    const tab = ben.reload();
    expect(clock.until(() => tab.client.health === 'blocked')).toBeLessThan(35_000);
    expect(traffic(link, () => clock.pass(10 * MINUTE_MS)).dials).toBeLessThan(30);
    expect(tab.client.health).toBe('blocked');
    link.comeBack();
    expect(clock.until(() => tab.isInSync)).toBeLessThan(40_000);
  });

  test('a socket that hangs is closed before the next is dialled, which a browser would queue behind it', () => {
    const { clock, ben } = fakeTable();
    const { link } = ben.phone;
    link.sockets = 'hangs';
    link.cut();
    const isCrowded = () => [...link.pipes].filter(({ isOpening }) => isOpening).length > 1;
    expect(clock.until(isCrowded, 5 * MINUTE_MS)).toBe(Infinity);
  });

  test('many short outages do not add up to blocked', () => {
    const { clock, ben } = fakeTable();
    const { link } = ben.phone;
    for (let outage = 0; outage < 20; outage++) {
      link.goDown(outage % 2 ? 'fails' : 'hangs');
      clock.pass(7000);
      link.comeBack();
      link.stall(4000);
      clock.pass(30_000);
    }
    expect(ben.healths).not.toContain('blocked');
  });
});

describe('presence', () => {
  test.each([1, 2, 3, 4, 5, 6])(
    'a phone that dies on its turn shows as away within 30 s (seed %i)',
    (seed) => {
      const { clock, server, ana, ben } = fakeTable('number-bingo', seed);
      clock.pass(seed * 1900);
      const { onTurn } = ana.room;
      const [dead, waiting] = onTurn === 'p1' ? [ana, ben] : [ben, ana];
      dead.phone.link.goDown('hangs');
      server.hibernate();
      expect(clock.until(() => statusOf(waiting, onTurn) !== 'connected')).toBeLessThan(30_000);
    },
  );

  test('while nobody is waited on, a phone wakes the room less than three times a minute', () => {
    const { clock, ben } = fakeTable();
    const { sent } = ben.phone.link;
    sent.length = 0;
    clock.pass(5 * MINUTE_MS);
    expect(sent.filter((text) => text !== 'ping')).toEqual(Array(13).fill('{"type":"check_presence"}'));
  });

  test('a phone wrongly marked away says that it is here', () => {
    const { clock, ana, ben, play } = fakeTable();
    Object.assign(ben.phone.link, { sockets: 'hangs' }).stall(20_000);
    clock.pass(16_000);
    play(ana, 'lock_room', { locked: true });
    expect(statusOf(ana, 'p2')).toBe('reconnecting');
    clock.pass(5000);
    expect(statusOf(ana, 'p2')).toBe('connected');
  });

  test('five quick reloads leave one Ben, still here after the old sockets close', () => {
    const { clock, ana, ben } = fakeTable();
    let tab = ben;
    for (let reloads = 0; reloads < 5; reloads++) {
      for (const { up } of ben.phone.link.pipes) up.holdUntil(clock.now() + 5000);
      tab = tab.reload();
      clock.pass(100);
    }
    clock.pass(10_000);
    expect(ana.room.people.map(({ name, connectionStatus }) => `${name} ${connectionStatus}`)).toEqual([
      'Ana connected',
      'Ben connected',
    ]);
  });
});
