/** A phone that is not back in sync by then is counted as taking this long. */
export const GIVE_UP_MS = 70_000;

export const TUNED = 'socket.io-tuned';

/** How each entry is set up, and what the other phones learn from an action. */
export const ENTRIES = {
  tableside: ['as shipped', 'how many marks the player has, and their best line; never which square'],
  [TUNED]: ['tuned', 'which square was flipped'],
  'socket.io': ['defaults', 'all four boards again'],
  colyseus: ['defaults', 'which square was flipped, at the next 50 ms tick'],
  'boardgame.io': ['defaults', 'all four boards again, and the move'],
  partyserver: ['defaults', 'all four boards again'],
  floor: ['no rules', 'which square was flipped'],
};

/**
 * These groups count things or mostly wait, so the lists run at once. The first list's quick trials are
 * over before the second starts on work that would slow them.
 */
export const SIDE_BY_SIDE = [['recovery'], ['faults', 'kill', 'rows', 'traffic', 'night'], ['slow-link']];

const atMost = (most) => ({ most });
const times = (most, name, of = (row) => row[name]) => ({ most, name, of });
const timesKey = (most, name, key) => times(most, name, (_, results) => results[key]?.tableside);

function atTwoAges(key, label, isFlat = true) {
  const flat = timesKey(1.25, 'hand 10', `${key}Hand10Ms`);
  return {
    [`${key}Hand10Ms`]: [`${label} at hand 10`],
    [`${key}Hand2000Ms`]: [`${label} at hand 2,000`, ...(isFlat ? [flat] : [])],
  };
}

/** By the file in measures/ that takes them: each key's label, then its targets. */
export const MEASURES = {
  recovery: {
    silentDropMs: ['Back in sync after a silent drop', times(0.15, TUNED)],
    lostActions: ['Actions lost or doubled in it, of 30', atMost(0)],
    silentIdleMs: ['Back in sync, with no tap to give the drop away', times(1, TUNED)],
    outageMs: ['Back in sync after an outage', times(1, TUNED)],
  },
  'slow-link': { slowLinkDials: ['Extra dials by 10 phones in a minute on jittery 3G', atMost(0)] },
  faults: {
    unlockMs: ['Unlocked with a dead socket, at worst', atMost(300)],
    dropWithTapMs: ['Silent drop with a tap pending, at worst', atMost(2500)],
    dropWatchingMs: ['Silent drop while watching, at worst', atMost(5000)],
    refusedMs: ['Connections refused for 5 to 25 s, p50', atMost(600)],
  },
  kill: { lostOnKill: ['Marks lost to kill -9, of 12', atMost(0)] },
  speed: {
    latencyMs: ['Action until the last phone has it, p50', times(1.25, 'floor')],
    cpuMs: ['Server CPU per action', times(1.25, 'floor')],
  },
  traffic: {
    bytes: ['Bytes per action, four phones', times(1 / 3, 'partyserver')],
    idleBytes: ['Bytes per idle minute, four phones'],
  },
  rows: { rowsWritten: ['Rows written per action', atMost(1.1)] },
  'first-load': {
    firstLoadBytes: ['JS and CSS to the join form, brotli', atMost(55_000)],
    challengeScreensBytes: ['More for Challenge Bingo', atMost(25_000)],
    numberScreensBytes: ['More for Number Bingo', atMost(25_000)],
    pokerScreensBytes: ['More for Poker Chips', atMost(25_000)],
    qrToFormMs: ['QR scan until a name can be typed, 3G', times(1.25, 'floor')],
    qrToLobbyMs: ['QR scan to the lobby, 3G'],
  },
  tap: {
    tapFrames: ['Frames until a tap shows, at worst', atMost(1)],
    tapMs: ['Finger lifted until painted, CPU throttled 4×, p50', times(1.5, 'floor')],
  },
  'offline-open': { offlineOpenMs: ['Opened offline until my board shows', times(1.5, 'floor')] },
  games: {
    challengeSmallMs: ['Challenge Bingo, 2 players'],
    challengeCrowdMs: ['Challenge Bingo, 8 players and 52 watchers'],
    numberSmallMs: ['Number Bingo, 2 players'],
    numberCrowdMs: ['Number Bingo, 8 players and 52 watchers'],
    pokerSmallMs: ['Poker, 2 players'],
    pokerCrowdMs: ['Poker, 10 players and 50 watchers'],
    longListMs: ['Sending a 500-line list'],
    longListDealMs: ['Dealing 8 boards from it'],
    longListMarkMs: ['Marking a square with it'],
  },
  party: {
    partyJoinMs: ['300 players join at once', atMost(60_000)],
    partyRejoinMs: ['All 300 reconnect together'],
    partyJoinBytes: ['Joining that room, at worst', atMost(20_000)],
    partyResultBytes: ['Its result', atMost(5000)],
    partyBurstBytes: ['To one phone while all mark in 5 s, at worst', atMost(20_000)],
    partyLostMarks: ['Marks lost or doubled in that', atMost(0)],
    markCpu4Ms: ['Server CPU per mark, 4 players'],
    markCpu300Ms: ['The same, 300 players', timesKey(2, '4 players', 'markCpu4Ms')],
    lockCpu30Ms: ['Server CPU per phone locking, 30 players'],
    lockCpu300Ms: ['The same, 300 players', timesKey(10, '30 players', 'lockCpu30Ms')],
  },
  history: {
    ...atTwoAges('action', 'A poker action'),
    ...atTwoAges('undo', 'An undo'),
    ...atTwoAges('wake', 'An action that wakes the room'),
    ...atTwoAges('rejoin', 'A rejoin'),
    ...atTwoAges('settle', 'A settle-up'),
    ...atTwoAges('export', 'Reading the whole log', false),
  },
  night: {
    nightHands: ['A four-hour poker night: hands'],
    nightConnections: ['Its connections'],
    nightFrames: ['Its frames to the room, without heartbeats'],
    nightHeartbeats: ['Its heartbeats', atMost(24_100)],
    nightAlarms: ['Its alarms rung'],
    nightRows: ['Its rows written'],
    nightStoredBytes: ['Its bytes stored', atMost(800_000)],
    nightArchivedBytes: ['Its bytes stored a week later'],
    nightWakes: ['Its wakes from hibernation'],
    nightInMemorySeconds: ['Its seconds in memory'],
  },
  hold: {
    holdP50Ms: ['300 rooms of 6 phones: action, p50'],
    holdP99Ms: ['The same, p99'],
    holdLostActions: ['Actions lost or doubled in it', atMost(0)],
    holdMemoryMb: ['The server’s memory at its peak'],
  },
};
