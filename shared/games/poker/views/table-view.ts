import type { PlayerId, Stage } from '../../../protocol/view.ts';
import type { Members } from '../../../rules/context.ts';
import type { GameStanding } from '../../../rules/game.ts';
import type { Fact } from '../../../text/fact.ts';
import { isLive, mayBet, onTurn, priceFor, turnOf } from '../hand/betting.ts';
import { positionsIn } from '../hand/deal.ts';
import { areRebuysOpen, usualBuyIn, whyClosed, whyNoEntry } from '../ledger/entry.ts';
import { totalBoughtIn } from '../ledger/ledger.ts';
import { toMoney } from '../bank/money.ts';
import { inHand, seatOf } from '../lookups.ts';
import { mayUsePot } from '../open-pot/pot.ts';
import { playerView } from './player-view.ts';
import { nextDeal } from '../seating/positions.ts';
import { whyNoRebuy } from '../ledger/rebuys.ts';
import type { Hand, HandPlayer, Poker, Tournament } from '../state.ts';
import { placingsSoFar, prizesOf } from '../tournament/tournament.ts';
import { nextGame } from '../variants/choice.ts';
import { streetName } from '../variants/names.ts';
import { blindsFor, roundTo, smallestChipOf } from '../variants/stakes.ts';
import { sharesOf } from '../variants/variants.ts';
import { gamesView } from './game-view.ts';
import { presetsFor } from './presets.ts';
import { promptFor } from './prompt.ts';
import type { PokerSeatView, PokerView, TournamentView, Turn } from './view.ts';
import { hasRealChips, realStage } from '../real-chips/table.ts';
import { payToSeenBy } from '../season/debts.ts';

function turnView(hand: Hand, player: HandPlayer, chip: number): Turn {
  const turn = turnOf(hand, player);
  return { ...turn, presets: presetsFor(hand, turn, chip), step: roundTo(chip, hand.stakes.smallBet / 2) };
}

function canAdvance({ street, turn, needsOpener }: Hand): boolean {
  return street !== 'showdown' && street !== 'open' && turn === null && !needsOpener;
}

function tournamentView(game: Poker, tournament: Tournament): TournamentView {
  const { startingStack, levels, rebuyUntilLevel, payouts, started, clock, results, cashValue } = tournament;
  const prizes = prizesOf(game, tournament);
  return {
    startingStack,
    levels,
    rebuyUntilLevel,
    payouts,
    started,
    finished: results !== null,
    clock,
    rebuysOpen: areRebuysOpen(tournament),
    prizePool: totalBoughtIn(game),
    prizes: prizes.chips,
    prizeMoney: prizes.money,
    cashValue,
    tables: tournament.tables ?? null,
    placings: results ?? placingsSoFar(game, tournament),
  };
}

function stageOf(game: Poker): Stage {
  const { ended, hand, lastHand } = game;
  if (ended) return 'ended';
  if (hasRealChips(game)) return realStage(game);
  if (hand) return 'playing';
  return lastHand ? 'between' : 'lobby';
}

export function standingOf(game: Poker): GameStanding {
  const player = game.hand && onTurn(game.hand);
  return {
    stage: stageOf(game),
    seated: game.seats.map(({ id }) => id),
    waiting: game.queue.map(({ id }) => id),
    openings: whyNoEntry(game, false) ? null : game.settings.maxSeats - game.seats.length,
    waitingOn: player ? [player.id] : [],
    waitsOnHost: !game.ended && !hasRealChips(game) && !player,
    anyoneDeals: game.settings.dealing === 'anyone',
    closed: whyClosed(game),
  };
}

export function viewOf(game: Poker, members: Members, inEnglish: (fact: Fact) => string): PokerView {
  const { hand, tournament } = game;
  const deal = hand ?? nextDeal(game, members);
  const dealerId = deal?.players.at(-1)?.id ?? null;
  const player = hand && onTurn(hand);
  const betweenHands = game.lastHand ? 'pre-hand' : 'lobby';
  const played = hand?.game ?? nextGame(game);
  const positions = deal && positionsIn(played, deal.positions);
  const prompt = hand && dealerId ? promptFor(hand, dealerId) : null;
  return {
    ...gamesView(game, deal?.players ?? []),
    phase: game.ended ? 'ended' : (hand?.street ?? betweenHands),
    settings: game.settings,
    usualBuyIn: usualBuyIn(game),
    buyInMoney: game.settings.chipValue && toMoney(usualBuyIn(game), game.settings.chipValue),
    players: game.seats.map((seat) => playerView(game, seat, members)),
    canStartHand: !hand && deal !== null,
    handId: hand?.id ?? null,
    handNumber: game.handsPlayed + 1,
    blinds: hand?.blinds ?? blindsFor(game, played),
    dealerButtonSeat: positions?.dealerButtonSeat ?? null,
    smallBlindSeat: positions?.smallBlindSeat ?? null,
    bigBlindSeat: positions?.bigBlindSeat ?? null,
    dealerId,
    prompt,
    instruction: prompt && inEnglish(prompt),
    streetName: hand && streetName(hand.street),
    lastMove: hand?.moves.at(-1) ?? null,
    openers: hand?.needsOpener ? hand.players.filter(isLive).map(({ id }) => id) : [],
    shares: sharesOf(played, hand?.runs),
    mayRunIt: game.settings.runItTwice && hand !== null && hand.mayRunAgain,
    runs: hand?.runs ?? 1,
    actionSeat: player?.seatNumber ?? null,
    turn: hand && player ? turnView(hand, player, smallestChipOf(game)) : null,
    canAdvance: hand !== null && canAdvance(hand),
    pots: hand?.pots ?? [],
    lastHand: hand ? null : game.lastHand,
    justPaid: hand && game.lastHand,
    night: game.night,
    ledger: game.ledger,
    settlement: game.settlement,
    payments: game.payments,
    extras: game.extras,
    corrections: game.corrections,
    earlier: game.earlier,
    clubName: game.club.name,
    seasons: game.club.seasons,
    tournament: tournament && tournamentView(game, tournament),
  };
}

export function seatViewOf(game: Poker, id: PlayerId): PokerSeatView {
  const { hand } = game;
  const seat = seatOf(game, id);
  const player = inHand(game, id);
  const hasChoice = hand && hand.turn !== null && player && mayBet(player);
  return {
    advance: player?.advance ?? null,
    advancePrice: hasChoice ? priceFor(hand, player) : null,
    mayRebuy: seat !== undefined && !whyNoRebuy(game, seat),
    payTo: payToSeenBy(game, id),
    mayUsePot: seat !== undefined && mayUsePot(game, seat),
    mayChooseChair: seat?.isNew === true && game.seats.length > 2,
  };
}
