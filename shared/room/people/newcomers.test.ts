import { describe, expect, test } from 'vitest';
import { roomWith, start } from '../../../tests/support/test-room.ts';
import { GAME_IDS } from '../../games/registry.ts';
import { MINUTE_MS } from '../../protocol/limits.ts';

const ask = (phone, playerId) => phone.must('claim_seat', { playerId }).eventId;
const approve = (phone, claimId) => phone.refusal('answer_claim', { claimId, approve: true });

describe.each(GAME_IDS)('in %s', (game) => {
  test('someone who joins while the host is alone and away can approve nobody, themselves included', () => {
    const [table, ana] = roomWith(game, ['Ana']);
    ana.hangUp();
    const eve = table.player('Eve');
    const second = table.phone('Eve again');
    const claimId = ask(second, 'p1');
    table.wait(3 * MINUTE_MS);
    expect(approve(eve, claimId)).toBe('NOT_YOUR_CALL');
    eve.must('player_leave');
    const own = ask(eve, 'p1');
    expect([approve(eve, own), eve.room.you.isHost, second.id]).toEqual(['NOT_SEATED', false, null]);
    expect(second.room.you.claim).toMatchObject({ asksOwnPhone: false, asked: [], next: [], away: [] });
  });

  test('someone who arrives at a break can only sit down and wait', () => {
    const [table, ana, ben] = roomWith(game, ['Ana', 'Ben']);
    start(ana);
    ana.hangUp();
    ben.hangUp();
    const [zed, zoe] = ['Zed', 'Zoe'].map((name) => table.player(name));
    const claims = ['p1', 'p2'].map((id) => ask(table.phone(`Browser for ${id}`), id));
    table.wait(10 * MINUTE_MS);
    expect([zed.room.standInId, zed.room.nextStandIn, zed.room.you.approvals]).toEqual([null, null, []]);
    for (const claimId of claims)
      expect([approve(zed, claimId), approve(zoe, claimId)]).toEqual(['NOT_YOUR_CALL', 'NOT_YOUR_CALL']);
  });

  test('a newcomer who has been here with the host is a regular, and the host is told', () => {
    const [table, ana] = roomWith(game, ['Ana', 'Ben']);
    start(ana);
    ana.send('set_presence', { hidden: true });
    const zed = table.player('Zed');
    expect(table.state.people[zed.id].isRegular).toBe(false);
    ana.send('set_presence', { hidden: false });
    expect(table.state.people[zed.id].isRegular).toBe(true);
    expect(ana.room.notice.text).toBe('Zed came in while Ana was away.');
  });

  test('before any play a seated newcomer may start it, approves nobody, and gives way to a regular', () => {
    const [table, ana, ben] = roomWith(game, ['Ana', 'Ben']);
    ana.hangUp();
    ben.hangUp();
    const zed = table.phone('Zed');
    zed.must('player_join', { name: 'Zed', acceptStakes: true });
    table.wait(30_000);
    start(zed);
    expect(approve(zed, ask(table.phone('Browser'), 'p2'))).toBe('NOT_YOUR_CALL');
    expect(table.phone('Ben').room.standInId).toBe('p2');
  });

  test('a newcomer does not inherit the room that its host left, and the host can come back', () => {
    const [table, ana] = roomWith(game, ['Ana']);
    ana.must('add_player', { name: 'Gran' });
    ana.must('player_leave');
    ana.hangUp();
    const zed = table.player('Zed');
    expect([zed.room.you.isHost, Object.keys(zed.room.you.seats)]).toEqual([false, ['p3']]);
    expect(table.phone('Other').refusal('player_join', { name: 'Ana' })).toBe('NAME_TAKEN');
    expect(table.player('Ana').room.you.isHost).toBe(true);
  });

  test('someone on the join form cannot join once the room is locked', () => {
    const [table, ana] = roomWith(game);
    const late = table.phone('Late');
    ana.must('lock_room', { locked: true });
    expect(late.refusal('player_join', { name: 'Late', wait: true })).toBe('ROOM_LOCKED');
    if (game === 'poker') expect(late.refusal('take_seat', { username: 'Late' })).toBe('ROOM_LOCKED');
    ana.must('add_player', { name: 'Gran' });
    expect(ana.room.people.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Cyd', 'Gran']);
  });
});

test('where anyone deals, a newcomer still does not', () => {
  const [table, ana, ben] = roomWith('poker');
  ana.must('owner_update_config', { dealing: 'anyone' });
  ana.hangUp();
  const zed = table.phone('Zed');
  zed.must('take_seat', { username: 'Zed' });
  expect([zed.refusal('owner_start_hand'), ben.room.mayDeal]).toEqual(['OWNER_ONLY', ['p1', 'p2', 'p3']]);
  ben.must('owner_start_hand');
});

test('a secret advance action for another seat leaves nothing in the log', () => {
  const [, ana, ben] = roomWith('poker');
  ben.hangUp();
  ana.must('assign_seat', { playerId: 'p2', playedBy: 'p1' });
  start(ana);
  const before = ana.history();
  ana.must('set_advance_action', { action: 'check-fold' }, { as: 'p2' });
  expect(ana.room.you.seats.p2.advance).toEqual({ action: 'check-fold' });
  expect(ana.history()).toEqual(before);
});
