import { sizedKey } from './harness/stats.ts';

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

/** One key for each size. In the label, # stands for the size. Given `most`, the last is compared with the first. */
function sized(key: string, label: string, sizes, most?: number) {
  const rows = sizes.map((size) => [sizedKey(key, size), [label.replace('#', `${size}`.replace(/\D*/, ''))]]);
  if (most) rows.at(-1)[1].push(timesKey(most, rows[0][0], rows[0][0]));
  return Object.fromEntries(rows);
}

const atTwoAges = (key, label, most?) => sized(key, `${label} at hand #`, ['Hand10', 'Hand2000'], most);

export const POKER_GAMES = {
  holdem: 'holdem',
  omaha: 'omaha',
  omahaHiLo: 'omaha-hi-lo',
  stud: 'stud',
  studHiLo: 'stud-hi-lo',
  razz: 'razz',
  singleDraw: 'single-draw',
  tripleDraw: 'triple-draw',
  openPot: 'open-pot',
};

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
    challengeScreensBytes: ['More to reach Challenge Bingo’s lobby', atMost(25_000)],
    numberScreensBytes: ['Number Bingo’s', atMost(25_000)],
    pokerScreensBytes: ['Poker’s', atMost(25_000)],
    challengePlayBytes: ['More again to play Challenge Bingo'],
    numberPlayBytes: ['Number Bingo'],
    pokerPlayBytes: ['Poker'],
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
    markScreen4Ms: ['A phone’s CPU to show a mark, 4 players'],
    markScreen300Ms: ['The same, 300 players'],
    markCpu4Ms: ['Server CPU per mark, 4 players'],
    markCpu300Ms: ['The same, 300 players', timesKey(2, '4 players', 'markCpu4Ms')],
    lockCpu30Ms: ['Server CPU per phone locking, 30 players'],
    lockCpu300Ms: ['The same, 300 players', timesKey(10, '30 players', 'lockCpu30Ms')],
  },
  'poker-games': Object.fromEntries(
    Object.entries(POKER_GAMES).flatMap(([name, variant]) => [
      [`${name}Ms`, [`${variant}, 7 players: an action`]],
      [`${name}ScreenMs`, ['A phone’s CPU to show it']],
    ]),
  ),
  'real-chips': {
    ...sized('buyInMs', 'Real chips, # players: a buy-in', [6, 100]),
    ...sized('buyInScreenMs', 'The host’s CPU to show it, #', [6, 100]),
    ...sized('cashSettleMs', 'Sharing a difference and settling up, #', [6, 100]),
    ...sized('cashSettleScreenMs', 'The host’s CPU to show it, #', [6, 100]),
  },
  season: {
    ...sized('newNightMs', 'Starting a new night after #', [2, 25, 200]),
    ...sized('seasonJoinMs', 'Joining after # nights', [2, 25, 200]),
    ...sized('seasonJoinBytes', 'The room’s view after # nights', [2, 25, 200]),
    ...sized('standingsMs', 'Opening the standings after # nights', [2, 25, 200], 1.25),
  },
  lists: {
    ...sized('workbookMs', 'A workbook of # rows, until its preview', [25, 500]),
    ...sized('printMs', 'Print, until # cards are drawn', [10, 300]),
    ...sized('pdfMs', 'The browser’s own PDF of # cards', [10, 300]),
  },
  history: {
    ...atTwoAges('actionMs', 'A poker action', 1.25),
    ...atTwoAges('undoMs', 'An undo', 1.25),
    ...atTwoAges('wakeMs', 'An action that wakes the room', 1.25),
    ...atTwoAges('rejoinMs', 'A rejoin', 1.25),
    ...atTwoAges('settleMs', 'A settle-up', 1.25),
    ...atTwoAges('exportMs', 'Reading the whole log'),
    ...atTwoAges('saveMs', 'Saving the room as a file'),
    ...atTwoAges('saveScreenMs', 'The same through the screen'),
    ...atTwoAges('savedBytes', 'That file'),
    ...atTwoAges('reopenMs', 'Opening it as a new room'),
    ...atTwoAges('reopenScreenMs', 'The same through the screen'),
  },
  migration: sized('migrateMs', 'First join to a 0.1.0 room of # hands', [10, 2000]),
  night: {
    nightHands: ['A four-hour poker night: hands'],
    nightConnections: ['Its connections'],
    nightFrames: ['Its frames to the room, without heartbeats'],
    nightHeartbeats: ['Its heartbeats', atMost(24_100)],
    nightAlarms: ['Its alarms rung'],
    nightRows: ['Its rows written'],
    nightStoredBytes: ['Its bytes stored', atMost(800_000)],
    nightArchivedBytes: ['Its bytes stored a week later'],
    freeNights: ['Such nights that the free plan holds, every day', { least: 40 }],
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
