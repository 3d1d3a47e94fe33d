import assert from 'node:assert/strict';
import { SECOND_MS } from '#shared/protocol/limits.ts';
import { personWith } from '#shared/room/people/people.ts';

/** Half a minute for a dead phone to be noticed, and half a minute for it to answer. */
const PATIENCE_S = 70;

/**
 * The night's last trial: a player's battery dies, some of the others go home, and strangers ask for seats too.
 * If one regular is left, the player must get their seat on a new phone. Says whether there was one.
 */
export function checkRecovery(night) {
  const { dice, server, strangers } = night;
  const personOf = ({ device }) => personWith(server.state, device);
  const players = night.phones.filter((phone) => personOf(phone)?.gone === null);
  const unlucky = dice.pick(players);
  if (!unlucky) return false;
  const seatId = personOf(unlucky).id;
  const others = players.filter((phone) => personOf(phone).id !== seatId);
  const staying = others.filter(() => dice.chance(0.6));
  const goneHome = players.filter((phone) => phone !== unlucky && !staying.includes(phone));
  // They have all just finished a round together, so those who stay are regulars unless the host was not there.
  const isHostHere = server.state.people[server.state.ownerId].awaySince === null;
  if (staying.length === 0 || !isHostHere) return false;

  for (const { tabs } of goneHome) for (const tab of tabs) tab.hide();
  const borrowed = night.borrowFor(unlucky);
  strangers.arrive();
  for (let second = 0; personOf(borrowed)?.id !== seatId; second++) {
    assert(
      second < PATIENCE_S,
      `${unlucky.name} could not get their seat back, with ${staying[0].name} here`,
    );
    if (second % 10 === 0) strangers.act();
    night.answerTheDoor();
    night.pass(SECOND_MS);
  }
  strangers.leave();
  for (const { tabs } of goneHome) for (const tab of tabs) tab.show();
  return true;
}
