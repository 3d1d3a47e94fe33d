import { randomBelow } from '#shared/random.ts';

/** Each row is a weight (or a falsy value for "not now"), a command, and what makes its payload. */
function options(room, random) {
  const between = (least, most) => least + randomBelow(most - least + 1, random);
  const pick = (items) => items[randomBelow(items.length, random)];
  const { players, ledger, tournament, phase, you } = room;
  const isOpen = phase !== 'ended' && !tournament?.finished;
  const playing = players.filter(({ stack }) => stack > 0);
  const banks = you.isHost && isOpen && !tournament && ledger.length > 0;
  const runs = you.runsPlay && isOpen && tournament;
  const someone = () => ({ playerId: pick(playing).id });
  const count = (player = pick(playing)) => ({
    playerId: player.id,
    amount: random() < 0.5 ? player.stack : between(0, 2 * player.stack),
  });
  const line = () => ({ playerId: pick(ledger).playerId });
  const sharing = () => ({ ...line(), how: pick(['evenly', 'by-count', 'winners', 'one-player']) });
  return [
    [banks && playing.length > 0 && 150, 'owner_cash_out', count],
    [banks && 10, 'owner_buy_in', line],
    [banks && 15, 'owner_recount', () => ({ ...line(), amount: between(0, 2000) })],
    [banks && playing.length === 0 && 200, 'owner_share_difference', sharing],
    [banks && playing.length === 0 && 50, 'owner_end_night'],
    [runs && !tournament.started && 200, 'owner_start_tournament'],
    [runs && 15, 'owner_draw_seats', () => ({ perTable: between(2, 4) })],
    [runs && tournament.started && playing.length > 0 && 100, 'owner_knock_out', someone],
    [runs && tournament.rebuysOpen && playing.length > 0 && 40, 'owner_add_on', someone],
    // Leaves room for all that any table does.
    [100, null],
  ].filter(([weight]) => weight);
}

/** A plausible next command of a table with real chips, which the host first turns it into. Null for none. */
export function proposeRealChipMove(room, random) {
  if (room.settings.chips !== 'real') {
    return room.you.isHost && room.stage === 'lobby' && random() < 0.8
      ? { type: 'owner_update_config', payload: { chips: 'real' } }
      : null;
  }
  const rows = options(room, random);
  let draw = random() * rows.reduce((total, [weight]) => total + weight, 0);
  const [, type, payload = () => ({})] = rows.find(([weight]) => (draw -= weight) < 0) ?? rows.at(-1);
  return type && { type, payload: payload() };
}
