import { describe, expect, test } from 'vitest';
import { roomWith, start } from '../../../tests/support/test-room.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { LIMITS } from '../../protocol/limits.ts';

const mayApprove = (...phones) => phones.map(({ room }) => room.you.approvals.length > 0);

describe.each(GAME_IDS)('recovering a seat in %s', (game) => {
  function asking(playerId, names) {
    const [table, ...phones] = roomWith(game, names);
    start(phones[0]);
    const borrowed = table.phone('Borrowed');
    const claimId = borrowed.must('claim_seat', { playerId }).eventId;
    const answer = (phone, approve = true) => phone.refusal('answer_claim', { claimId, approve });
    return { table, phones, borrowed, answer };
  }

  test('is for its own phone to approve, and the table is told', () => {
    const { phones, borrowed, answer } = asking('p2');
    const [ana, ben, cyd] = phones;
    expect(mayApprove(ana, ben, cyd)).toEqual([false, true, false]);
    expect(borrowed.room.you).toMatchObject({ playerId: null, seats: {}, claim: { playerId: 'p2' } });
    expect([answer(ana), answer(cyd), answer(borrowed)]).toEqual([
      'NOT_YOUR_CALL',
      'NOT_YOUR_CALL',
      'NOT_SEATED',
    ]);
    answer(ben);
    expect(borrowed.room.you.seats).toEqual(ben.room.you.seats);
    expect(cyd.room.people).toHaveLength(3);
    expect(cyd.room.notice.text).toBe('Ben is on another phone, approved by Ben.');
    expect(answer(ben)).toBe('CLAIM_NOT_FOUND');
  });

  test('falls to the host after 30 seconds without an answer', () => {
    const { table, phones, borrowed, answer } = asking('p2');
    table.wait(29_000);
    expect(mayApprove(...phones)).toEqual([false, true, false]);
    table.wait(1000);
    expect(mayApprove(...phones)).toEqual([true, true, false]);
    answer(phones[0]);
    expect(borrowed.id).toBe('p2');
  });

  test('falls to the stand-in when its phone and the host are away', () => {
    const { table, phones, borrowed, answer } = asking('p2');
    const [ana, ben, cyd] = phones;
    ana.hangUp();
    ben.hangUp();
    table.wait(120_000);
    answer(cyd);
    expect(cyd.room.people[1]).toMatchObject({ id: borrowed.id, connectionStatus: 'connected' });
  });

  test('takes two other players if it is the host’s', () => {
    const { table, phones, borrowed, answer } = asking('p1');
    const [ana, ben, cyd] = phones;
    ana.hangUp();
    table.wait(120_000);
    expect([answer(ben), answer(ben), borrowed.id]).toEqual([undefined, 'NOT_YOUR_CALL', null]);
    expect(answer(table.player('Latecomer'))).toBe('NOT_YOUR_CALL');
    answer(cyd);
    expect([borrowed.room.you.isHost, borrowed.room.standInId]).toEqual([true, null]);
  });

  test('takes one where there is only one', () => {
    const { phones, borrowed, answer } = asking('p1', ['Ana', 'Ben']);
    phones[0].hangUp();
    answer(phones[1]);
    expect(borrowed.room.you.isHost).toBe(true);
  });

  test('cannot be approved once denied, and is forgotten after five minutes', () => {
    const { table, phones, borrowed, answer } = asking('p2');
    answer(phones[1], false);
    table.wait(60_000);
    expect([answer(phones[0]), borrowed.room.you.claim.denied]).toEqual(['NOT_YOUR_CALL', true]);
    table.wait(240_000);
    expect(borrowed.room.you.claim).toBeNull();
  });

  test('is not open to a phone that has a seat, or for a removed player', () => {
    const { phones, borrowed, answer } = asking('p2');
    const [ana, , cyd] = phones;
    expect(cyd.refusal('claim_seat', { playerId: 'p2' })).toBe('ALREADY_SEATED');
    ana.must('owner_kick_player', { playerId: 'p2' });
    expect([answer(ana), borrowed.refusal('claim_seat', { playerId: 'p2' })]).toEqual([
      'CLAIM_NOT_FOUND',
      'REMOVED',
    ]);
  });
});

describe('a phone that joined under another name before it asked', () => {
  function waitingAsBenny() {
    const [table, ana, ben] = roomWith('number-bingo');
    start(ana);
    ben.hangUp();
    const benny = table.player('Benny');
    const claimId = benny.must('claim_seat', { playerId: 'p2' }).eventId;
    return [ana, benny, () => ana.refusal('answer_claim', { claimId, approve: true })];
  }

  test('leaves no second player behind', () => {
    const [ana, benny, approve] = waitingAsBenny();
    approve();
    expect([benny.id, ana.room.waiting, ana.room.people[3].gone]).toEqual(['p2', [], 'left']);
  });

  test('cannot walk out on a room that it has since been handed', () => {
    const [ana, benny] = waitingAsBenny();
    const [{ claimId }] = ana.room.you.approvals;
    ana.must('host_transfer', { newHostId: benny.id });
    expect(benny.refusal('answer_claim', { claimId, approve: true })).toBe('NOT_YOUR_CALL');
  });

  test('cannot leave a seat that it has since been dealt', () => {
    const [ana, , approve] = waitingAsBenny();
    ana.must('switch_game', { game: 'challenge-bingo' });
    expect(approve()).toBe('ALREADY_SEATED');
  });

  test('loses its request when it is removed', () => {
    const [ana, benny, approve] = waitingAsBenny();
    ana.must('owner_kick_player', { playerId: benny.id });
    expect(approve()).toBe('CLAIM_NOT_FOUND');
  });
});

test('a host whose only company is waiting for a seat is approved by them', () => {
  const [table, ana] = roomWith('number-bingo', ['Ana']);
  ana.must('add_player', { name: 'Gran' });
  start(ana);
  const ben = table.player('Ben');
  ana.hangUp();
  const borrowed = table.phone('Borrowed');
  ben.must('answer_claim', {
    claimId: borrowed.must('claim_seat', { playerId: 'p1' }).eventId,
    approve: true,
  });
  expect(borrowed.room.you.isHost).toBe(true);
});

describe('a phone outside a locked room', () => {
  function locked() {
    const [table, ana, ben] = roomWith('number-bingo');
    ana.must('lock_room', { locked: true });
    const ask = (claimName) => table.phone('Borrowed', { claimName }).heard('error')[0];
    const answer = (approve) =>
      ben.must('answer_claim', { claimId: ben.room.you.approvals[0].claimId, approve });
    return { table, ben, ask, answer };
  }

  test('asks by name, is told who is asked, and gets in once approved', () => {
    const { table, ben, ask, answer } = locked();
    ask('BEN');
    expect(ask('ben')).toMatchObject({
      code: 'ROOM_LOCKED',
      claim: { name: 'Ben', asksOwnPhone: true, next: ['Ana'] },
    });
    expect(ben.room.you.approvals).toHaveLength(1);
    answer(true);
    expect(table.phone('Borrowed').id).toBe('p2');
  });

  test('is told of a mistyped name, and of a refusal', () => {
    const { ben, ask, answer } = locked();
    expect(ask('Benn')).toMatchObject({ claim: null, notAsked: { code: 'PLAYER_NOT_FOUND' } });
    ask('Ben');
    answer(false);
    expect([ask('Ben').claim.denied, ben.room.you.approvals]).toEqual([true, []]);
  });

  test('can stop asking', () => {
    const { ben, ask } = locked();
    ask('Ben');
    expect([ask('').claim, ben.room.you.approvals]).toEqual([null, []]);
  });

  test('asks for the Ben who is playing, not one who left', () => {
    const [table, ana, ben] = roomWith('number-bingo');
    ben.must('player_leave');
    table.phone('Another').must('player_join', { name: 'Ben' });
    ana.must('lock_room', { locked: true });
    expect(table.phone('Borrowed', { claimName: 'Ben' }).heard('error')[0].claim.playerId).toBe('p4');
  });
});

test('requests are limited', () => {
  const [table] = roomWith('number-bingo');
  const phones = Array.from({ length: LIMITS.claimsPerRoom + 1 }, (_, index) =>
    table.phone(`Phone ${index}`),
  );
  const refusals = phones.map((phone) => phone.refusal('claim_seat', { playerId: 'p2' }));
  expect(refusals.filter(Boolean)).toEqual(['TOO_MANY_CLAIMS']);
});

describe('the host’s new phone', () => {
  function asking() {
    const [table, ana, ben, cyd] = roomWith('poker');
    ana.hangUp({ onPurpose: false });
    const borrowed = table.phone('Borrowed');
    const claimId = borrowed.must('claim_seat', { playerId: 'p1' }).eventId;
    return { table, ben, cyd, borrowed, approve: () => ben.must('answer_claim', { claimId, approve: true }) };
  }

  test('needs only Ben once Cyd has gone home', () => {
    const { cyd, borrowed, approve } = asking();
    cyd.hangUp();
    expect(borrowed.room.you.claim).toMatchObject({ asked: ['Ben'], away: ['Cyd'], asksOwnPhone: false });
    approve();
    expect(borrowed.room.you.isHost).toBe(true);
  });

  test('says that it waits for Cyd, and stops waiting when he leaves', () => {
    const { cyd, borrowed, approve } = asking();
    approve();
    expect(borrowed.room.you.claim.asked).toEqual(['Cyd']);
    cyd.hangUp();
    expect(borrowed.room.you.isHost).toBe(true);
  });

  test('is for the old phone to decide again if that comes back', () => {
    const { table, cyd, borrowed, approve } = asking();
    approve();
    table.wait(60_000);
    table.phone('Ana');
    cyd.hangUp();
    expect(borrowed.room.you).toMatchObject({ playerId: null, claim: { asksOwnPhone: true, next: ['Ben'] } });
  });

  test('gets its seat after the night has ended', () => {
    const [table, ana, ben] = roomWith('poker', ['Ana', 'Ben']);
    ana.must('owner_end_night');
    ana.hangUp();
    const borrowed = table.phone('Borrowed');
    ben.must('answer_claim', {
      claimId: borrowed.must('claim_seat', { playerId: 'p1' }).eventId,
      approve: true,
    });
    borrowed.must('switch_game', { game: 'number-bingo' });
    expect(ben.room.game).toBe('number-bingo');
  });
});

describe('a request', () => {
  function asking() {
    const [table, ana, ben] = roomWith('number-bingo');
    const borrowed = table.phone('Borrowed');
    borrowed.must('claim_seat', { playerId: 'p2' });
    return { table, ana, ben, borrowed };
  }

  test('shows the same number on both phones, and another’s shows a different one', () => {
    const { table, ben, borrowed } = asking();
    table.phone('Stranger').must('claim_seat', { playerId: 'p2' });
    const [first, second] = ben.room.you.approvals.map(({ number }) => number);
    expect([first, second === first]).toEqual([borrowed.room.you.claim.number, false]);
  });

  test.each([
    ['cancel_claim', {}],
    ['player_join', { name: 'Dee' }],
  ])('ends with %s', (type, payload) => {
    const { ben, borrowed } = asking();
    borrowed.must(type, payload);
    expect([borrowed.room.you.claim, ben.room.you.approvals]).toEqual([null, []]);
  });

  test('lasts for as long as its phone waits', () => {
    const { table, ben, borrowed } = asking();
    table.wait(20 * 60_000);
    expect(ben.room.you.approvals).toHaveLength(1);
    borrowed.hangUp();
    table.wait(5 * 60_000);
    expect(ben.room.you.approvals).toEqual([]);
  });

  test('for a seat that never had a phone is put to the host alone', () => {
    const { ana, borrowed } = asking();
    ana.must('add_player', { name: 'Gran' });
    borrowed.must('claim_seat', { playerId: 'p4' });
    expect(borrowed.room.you.claim).toMatchObject({ asksOwnPhone: false, asked: ['Ana'] });
  });

  test('for the stand-in’s own seat falls to the next regular', () => {
    const [table, ana, ben, cyd] = roomWith('number-bingo');
    ana.hangUp();
    table.phone('Borrowed').must('claim_seat', { playerId: 'p2' });
    table.wait(30_000);
    expect([ben.room.standInId, ...mayApprove(ben, cyd)]).toEqual(['p2', true, true]);
  });

  test('is not kept out by requests that were refused or abandoned', () => {
    const { table, ben } = asking();
    for (let count = 0; count < 3 * LIMITS.claimsPerRoom; count++) {
      const phone = table.phone(`Phone ${count}`);
      const claimId = phone.must('claim_seat', { playerId: 'p2' }).eventId;
      if (count % 2) phone.hangUp();
      else ben.must('answer_claim', { claimId, approve: false });
    }
    expect(table.state.claims).toHaveLength(LIMITS.claimsPerRoom);
  });
});
