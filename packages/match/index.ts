// What anyone can work out from the public records, with no secret and nothing of Node.

export * from "./admit.ts";
export * from "./answers.ts";
export * from "./blank.ts";
export * from "./calendar.ts";
export { deadlineOf, movesClockOf, onTheClock, reserveAt, secondsForTurn } from "./clock.ts";
export * from "./evolve.ts";
export * from "./export/names.ts";
export * from "./export/plain.ts";
export * from "./export/table.ts";
export * from "./export/writer.ts";
export { type ByFormat, checkFormat, entryFor, FORMAT, publicFormatOf } from "./formats/table.ts";
// Only the types: its schemas would be built in every cold start.
export type * from "./league-answers.ts";
export * from "./league-links.ts";
export * from "./league-words.ts";
export * from "./line.ts";
export * from "./links.ts";
export * from "./match.ts";
export { IS_PAGE, type PagePath } from "./pages.ts";
export * from "./plans.ts";
export * from "./position.ts";
export * from "./profile-answers.ts";
export * from "./profile-links.ts";
export * from "./proof.ts";
export * from "./records.ts";
export * from "./refusal.ts";
export * from "./scores.ts";
export * from "./seats.ts";
export * from "./subscriptions.ts";
export { type Times, timesFor, withoutTimes } from "./times.ts";
export * from "./vocabulary.ts";
export * from "./words/leagues.ts";
export * from "./words/records.ts";
export * from "./words/ties.ts";
export * from "./words/verdict.ts";
