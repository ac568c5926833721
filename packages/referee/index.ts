// Decides what may be added to a log, keeps its secrets, and serves reads.

export type { Caller, Person, Role, SeatedProfile } from "./authority/caller.ts";
export { areOne, type Fate, type Fates, hasEnded, tokenInForce, UNRECORDED } from "./authority/fate.ts";
export { actingIn, readerIn, standingIn } from "./authority/standing.ts";
export { type Catalog, checkOwnGames, makeCatalog } from "./catalog.ts";
export { submitBatch } from "./commands/batch.ts";
export { adoptSeat, followProfiles } from "./commands/binding.ts";
export { createMatch, requireGame } from "./commands/create.ts";
export { callOffFixture, type Holder, handOverSeat, startFixture } from "./commands/fixture.ts";
export { checkInvitation, joinMatch } from "./commands/join.ts";
export { readPlan, replacePlan } from "./commands/plan.ts";
export { declineRematch, type FormerSeat, rematch } from "./commands/rematch.ts";
export { resetSeat } from "./commands/reset.ts";
export { seatComputer } from "./commands/seat-computer.ts";
export { afterPlan, settle } from "./commands/settle.ts";
export { submit } from "./commands/submit.ts";
export type { Seated } from "./commands/take-seat.ts";
export { decide } from "./decide/decide.ts";
export { calledOff, giveUp, inEditionOf } from "./decide/finish.ts";
export type { MatchState } from "./decide/match-state.ts";
export { type NewRecord, recordFrom } from "./decide/new-record.ts";
export { type ComputerTurn, dueAt, isExhibited, owed, timeout } from "./decide/owed.ts";
export { decideComputer, decideJoin, decideReset, decideVacate } from "./decide/seating.ts";
export { type SentCommand, shaped } from "./decide/sent-command.ts";
export { checkLevel, checkTerms, termsOf } from "./decide/terms.ts";
export { timesOf } from "./decide/times.ts";
export { drawAfter, envelopeOf, truePosition } from "./decide/truth.ts";
export { evolveTruth, formatFor, formatOf } from "./formats/table.ts";
export { disclosed, GameFault } from "./game-fault.ts";
export { hasSpentPlans } from "./plans/follow.ts";
export { dropPlans, plannedIn } from "./plans/stored.ts";
export { movesUpTo, positionAtPly } from "./reading/past.ts";
export { playedOf } from "./reading/played.ts";
export {
  awaitPage,
  awaitTurn,
  isAwaited,
  PAGE_BYTES,
  type Page,
  pageUpTo,
  readMatch,
  readPage,
} from "./reading/polling.ts";
export { viewOf } from "./reading/view.ts";
export type { Reading } from "./reading/words.ts";
export { createReferee, type Referee, type RefereeOptions } from "./referee.ts";
export { derive, deriveMatchId, secretKey } from "./secrets/credentials.ts";
export { evolveVault, openVault } from "./secrets/evolve-vault.ts";
export { makeReceipt, rememberKey, repeatAmong, repeatIn } from "./secrets/receipts.ts";
export { openMove } from "./secrets/sealing.ts";
export { challengeTo, firstAwaited, lossOf, profilesIn, seatsOf } from "./secrets/tokens.ts";
export {
  type Binding,
  bindingSchema,
  receiptSchema,
  type UsedKey,
  type Vault,
} from "./secrets/vault.ts";
export { checkValues, parseShape } from "./shape.ts";
export type { Asker } from "./sharing/asker.ts";
export { type Bounds, FairQueue } from "./sharing/fair-queue.ts";
export { SEARCHES } from "./sharing/searches.ts";
export { GameAbsent, isAbsent } from "./storage/absent-game.ts";
export { RulesChanged } from "./storage/agreement.ts";
export { dropCheckpoints, keepLastPosition } from "./storage/checkpoints.ts";
export { UPTIME } from "./storage/outages.ts";
export { finishOf, recordsAfter } from "./storage/records.ts";
export { NOT_A_MATCH, type Snapshot } from "./storage/snapshot.ts";
export { isMissing, isUnreadable, passOver } from "./storage/unreadable.ts";
