export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** Raised whenever an installed app could misread a frame or a view. */
export const PROTOCOL_VERSION = 2;
/** A program that takes whole rooms, not patches, still finds all that it did in this version. */
export const OLDEST_PLAIN_PROTOCOL = 1;

/** More people than this are a crowd, which hears of a burst of changes together. */
export const CROWD_ABOVE = 20;

/** A party's scoreboard holds only the best. */
export const TOP_SCORES = 20;

export const LIMITS = {
  frameCharacters: 200_000,
  frameDepth: 8,
  framesInBurst: 500,
  framesPerSecond: 100,
  /** A long frame counts as several. */
  charactersPerFrameCounted: 2000,
  peoplePerRoom: 500,
  devicesPerPerson: 8,
  socketsPerRoom: 1000,
  socketsPerDevice: 8,
  streamsPerPerson: 32,
  claimsPerRoom: 10,
  eventsPerRoom: 500_000,
  undoEvents: 5000,
  historyPage: 200,
  joinWithinMs: 10 * SECOND_MS,
  idleRoomMs: 90 * DAY_MS,
  /** Where a game asks for it. */
  longIdleRoomMs: 400 * DAY_MS,
  unplayedRoomMs: DAY_MS,
};

export const HEARTBEAT_MS = 3 * SECOND_MS;
/** With `ASK_PRESENCE_MS`, this bounds how long a dead phone looks alive to someone waiting on it. */
export const SILENT_AFTER_MS = 15 * SECOND_MS;
export const ASK_PRESENCE_MS = 11 * SECOND_MS;

export const CLOSE = {
  normal: 1000,
  /** Dial again at once. */
  rejoin: 1012,
  /** Dial again, gently. Unanswered actions were not applied and stay queued. */
  busy: 1013,
  /** Dialling again will not help. */
  refused: 4403,
};
