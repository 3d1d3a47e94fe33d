import { GAME_IDS } from '#shared/games/registry.ts';
import { proposePokerMove } from '../support/poker-moves.ts';
import { challengeBingo, numberBingo } from './bingo-moves.ts';
import { isStrangersName } from './strangers.ts';
import { proposeRealChipMove } from '../support/real-chip-moves.ts';

/** For each bingo, a move that brings the end of the round nearer, and any other that a player might make. */
const BINGO_MOVES = { 'challenge-bingo': challengeBingo, 'number-bingo': numberBingo };

const friendsIn = (room) => room.people.filter(({ name }) => !isStrangersName(name));

/** Gets this phone into the game, and lets others in. */
export function doorMove(room, phone, { strangers }, earnest) {
  const { playerId, claim, approvals, isHost } = room.you;
  const me = room.people.find(({ id }) => id === playerId);
  const namesakes = room.people.filter(({ name, gone }) => name === phone.name && gone !== 'removed');
  const namesake = namesakes.find(({ gone }) => !gone) ?? namesakes[0];
  if (!me && namesake) {
    return claim?.denied === false ? null : { type: 'claim_seat', payload: { playerId: namesake.id } };
  }
  if (!me || me.gone) return { type: 'player_join', payload: { name: phone.name, wait: true } };
  if (approvals[0]) {
    const { claimId } = approvals[0];
    return { type: 'answer_claim', payload: { claimId, approve: !strangers.isTheirs(claimId) } };
  }
  const stranger = earnest && isHost && room.people.find(({ name, gone }) => !gone && isStrangersName(name));
  if (stranger) return { type: 'owner_kick_player', payload: { playerId: stranger.id } };
  const removed = isHost && friendsIn(room).find(({ gone, hasPhone }) => gone === 'removed' && hasPhone);
  if (removed) return { type: 'readmit_player', payload: { playerId: removed.id } };
  return isHost && room.locked ? { type: 'lock_room', payload: { locked: false } } : null;
}

function roomMove(room, dice) {
  const someone = () => dice.pick(friendsIn(room)).id;
  const absent = friendsIn(room).find(({ awaySince, hasPhone }) => awaySince !== null || !hasPhone);
  if (!room.you.isHost && dice.chance(0.7)) return null;
  return dice.pick([
    { type: 'switch_game', payload: { game: dice.pick(GAME_IDS) } },
    { type: 'switch_game', payload: { game: dice.pick(GAME_IDS) } },
    { type: 'add_player', payload: { name: dice.pick(['Gran', 'Pop']) } },
    { type: 'assign_seat', payload: { playerId: absent?.id ?? someone(), playedBy: someone() } },
    { type: 'host_transfer', payload: { newHostId: someone() } },
    { type: 'owner_kick_player', payload: { playerId: someone() } },
    { type: 'lock_room', payload: { locked: true } },
    { type: 'answer_claim', payload: { claimId: room.you.approvals[0]?.claimId ?? '1', approve: false } },
    { type: 'owner_undo' },
    { type: 'player_leave', payload: { newHostId: someone() } },
  ]);
}

/** What a player looking at this screen taps next, if anything. In `earnest`, they only try to finish the round. */
export function nextTap(room, phone, night, earnest) {
  const { dice } = night;
  const seats = Object.keys(room.you.seats);
  const atDoor =
    earnest || seats.length === 0 || dice.chance(0.3) ? doorMove(room, phone, night, earnest) : null;
  if (atDoor || seats.length === 0) return atDoor;
  if (!earnest && room.lastUndo && dice.chance(0.5)) return { type: 'owner_redo' };
  if (!earnest && dice.chance(0.1)) return roomMove(room, dice);
  // Guests who went on buying chips would keep a count from ever ending.
  const isCounting = room.settings?.chips === 'real' && !room.tournament && room.ledger.length > 1;
  if (earnest && isCounting && !room.you.isHost) return null;
  if (room.game === 'poker')
    return (
      (night.hasRealChips && proposeRealChipMove(room, dice.random)) || proposePokerMove(room, dice.random)
    );
  const seat = seats.find((id) => room.waitingOn.includes(id) && dice.chance(0.8)) ?? dice.pick(seats);
  const moves = BINGO_MOVES[room.game];
  const tap = (earnest || dice.chance(0.65) ? moves.onward : moves.aside)(room, seat, dice);
  return tap && { ...tap, as: seat === room.you.playerId ? undefined : seat };
}
