import type { PlayerId } from '../protocol/view.ts';
import type { Words } from '../text/wording.ts';
import type { Fact, FactOrText } from '../text/fact.ts';

export const words = (({ name, names, number, say, typed }) => ({
  'room.several': (told: FactOrText[]) => told.map(say).join(' '),
  'room.actedFor': (what: FactOrText, by: PlayerId, seat: PlayerId) =>
    `${say(what)} (${name(by)} acted for ${name(seat)}.)`,
  'room.logFull': () => 'This room’s log is full. Create a new game.',
  'room.tooManyTabs': () => 'Too many connections are open. Close a tab.',
  'room.joinedMeanwhile': (players: PlayerId[], host: PlayerId) => {
    // @wc-context: several players
    if (players.length > 1) return `${names(players)} came in while ${name(host)} was away.`;
    return `${names(players)} came in while ${name(host)} was away.`;
  },
  'room.manyJoinedMeanwhile': (count: number, host: PlayerId) =>
    `${number(count)} people came in while ${name(host)} was away.`,
  'room.stillRemoved': (player: PlayerId) =>
    `${name(player)} is still removed, and loses that seat again unless let back in under Players.`,
  'room.staleMoment': () => 'The game had moved on, so that tap was not used.',
  'room.notYourSeat': () => 'This phone does not play that seat.',
  'room.unknownCommand': (game: Fact) => `${say(game)} has no such command.`,
  'room.wasRemoved': () => 'The host removed that player.',
  'room.noSuchGame': (keys: string) => `game: Pick one of ${typed(keys)}`,
  'room.sameGame': () => 'You are already playing that.',
  'room.nextUp': (game: Fact) => `Next up: ${say(game)}.`,
  'room.locked': () => 'The room is locked: nobody new can come in.',
  'room.unlocked': () => 'The room is open again.',
  'room.deviceNotFound': () => 'That phone has been signed out already.',
  'room.outranked': () => 'Only an older phone of that player, or the host, can sign that one out.',
  'room.signedOut': (by: PlayerId, player: PlayerId) =>
    `${name(by)} signed a phone out of ${name(player)}’s seat.`,
  'room.madeKey': (by: PlayerId) => `${name(by)} made a new host’s key.`,
  'room.wrongKey': () => 'This key does not work any more: there is a newer one, or a new host.',
  'room.usedKey': (player: PlayerId) => `${name(player)} is on another phone, with the host’s key.`,
  'room.needsAPhone': () => 'Pick someone who is in the game on their own phone.',
  'room.left': (player: PlayerId) => `${name(player)} left.`,
  'room.cannotKickSelf': () => 'The host cannot remove themselves.',
  'room.removed': (by: PlayerId, player: PlayerId) => `${name(by)} removed ${name(player)}.`,
  'room.notRemoved': () => 'That player was not removed.',
  'room.mayComeBack': (player: PlayerId) => `${name(player)} may come back.`,
  'room.seatHasPhone': () => 'Only a player who is away, or has no phone, can be played by someone else.',
  'room.playsFor': (player: PlayerId, other: PlayerId) => `${name(player)} now plays for ${name(other)}.`,
  'room.superseded': () => 'A later tap has replaced that one.',
  'room.notUndoable': () => 'That cannot be undone.',
  'room.undoTooFar': (undoEvents: number) =>
    `Undo reaches back ${number(undoEvents)} events, and that is further.`,
  'room.undoIsForHost': () => 'Only the host can undo a change of stacks or settings, or an earlier hand.',
  'room.nothingToUndo': () => 'There is nothing to undo.',
  'room.eventNotFound': () => 'That is not in the log.',
  'room.undid': (by: PlayerId, step: FactOrText) => `${name(by)} undid: ${say(step)}`,
  'room.undidSteps': (by: PlayerId, count: number, step: FactOrText) =>
    `${name(by)} undid ${number(count)} steps, back to before: ${say(step)}`,
  'room.nothingToRedo': () => 'There is no undo to take back.',
  'room.redid': (by: PlayerId) => `${name(by)} took back the undo.`,
  'room.youWereRemoved': () => 'The host removed you from this game.',
  'room.roomLocked': () => 'The host has locked this game.',
  'room.updateRequired': () => 'Tableside has been updated. Update to carry on.',
  'room.tooManyClaims': () => 'Too many phones are asking for seats. Try again in a few minutes.',
  'room.ownSeat': () => 'That is this phone’s seat.',
  'room.claimNotFound': () => 'That request has already been answered.',
  'room.notYourCall': () => 'That request is for someone else to answer.',
  'room.approved': (player: PlayerId, approvers: PlayerId[]) =>
    `${name(player)} is on another phone, approved by ${names(approvers)}.`,
  'room.alreadySeated': () =>
    'That phone already has a place in this game. Give it up first, or use another.',
  'room.roomFull': (peoplePerRoom: number) =>
    `A room holds ${number(peoplePerRoom)} people in all. Create a new game.`,
  'room.nameTaken': () => 'Someone in this game already has that name.',
  'room.nowCalled': (before: string, after: string) => `${typed(before)} is now called ${typed(after)}.`,
  'room.added': (host: PlayerId, player: PlayerId) => `${name(host)} added ${name(player)}.`,
  'room.nowHost': (player: PlayerId) => `${name(player)} is now the host.`,
  'room.noSuchName': () => 'Nobody in this game has that name. Check how it was spelled.',
  'room.playerNotFound': () => 'That player is not in this game.',
  'room.notSeated': () => 'Join the game first.',
  'room.notHost': () => 'Only the host can do that.',
  'room.newHostDevice': () =>
    'Other players let this phone in as the host less than a day ago. Use the host’s earlier phone or key, or wait.',
  'room.backOnOwnPhone': (player: PlayerId) => `${name(player)} is back on their own phone.`,
  'room.standsIn': (player: PlayerId, host: PlayerId) =>
    `${name(player)} stands in while ${name(host)} is away.`,
  'room.backAsHost': (host: PlayerId) => `${name(host)} is back as host.`,
  'room.rateLimited': () => 'Too many taps at once. Slow down.',
  'room.tooManySockets': () => 'Too many devices have this game open.',
  'room.notJoined': () => 'Send join_room first.',
  'room.displayOnly': () => 'A display cannot act.',
  'room.diskFull': () => 'The server’s disk is full. Your taps are kept until it has room.',
  'room.storageFull': () =>
    'This device’s storage is full, so that tap was not played. The game so far is safe.',
  'room.unreadable': () => 'The game saved on this device is damaged, and could not be opened.',
  'room.saveAfterRound': () => 'Finish this round or hand first, so that the file holds nobody’s secrets.',
  'room.tooLargeToSave': () => 'This room has too much history to fit in a file.',
  'room.fileTooLarge': (megabytes: number) =>
    `That file is too large. A saved game is at most ${number(megabytes)} MB.`,
  'room.fileAltered': () => 'That file has been changed since it was saved, so it was not opened.',
  'room.fileDamaged': () => 'That file is damaged or cut short. Copy or save it again.',
  'room.notASavedGame': () =>
    'That is not a saved Tableside game. Pick the file that ends in .gz, without unpacking it.',
  'room.fileTooNew': () => 'That file was saved by a newer Tableside. Update this one first.',
  'room.openedFromFile': () => 'The game moved to this room.',
  'room.wrongOrigin': () => 'Other sites may not use this server.',
  'room.tooManyRooms': () => 'Too many new games. Wait a minute.',
  'room.tooManyTries': () => 'Too many wrong codes. Wait a minute.',
  'room.bodyTooLarge': (largestBodyBytes: number) => `Send at most ${number(largestBodyBytes)} bytes.`,
  'room.cannotOpen': () => 'The server cannot open this game right now. Your taps are kept.',
  'room.notASocket': () => 'Connect with a WebSocket.',
  'room.notFound': () => 'There is nothing at this address.',
})) satisfies Words;

declare module '../text/fact.ts' {
  interface Sentences extends ReturnType<typeof words> {}
}
