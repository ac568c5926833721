export type {
  Clock,
  CreatedLeague,
  Entrant,
  Fixture,
  Invitations,
  InvitedEntrant,
  Kind,
  League,
  LeagueChanges,
  LeagueHost,
  LeagueLink,
  LeagueList,
  ListedLeague,
  ListedMatch,
  Match,
  MatchList,
  MatchRecord,
  Profile,
  RecordOf,
  Result,
  Ruling,
  RunningFixture,
  Seat,
  Standing,
  Status,
} from "../match/index.ts";
export {
  evolve,
  type MatchLink,
  makeLeagueLink,
  makeLink,
  parseLeagueLink,
  parseLink,
} from "../match/index.ts";
export { Client, join, watch } from "./client.ts";
export { type ErrorCode, TurnlogError } from "./error.ts";
export { LeagueClient, type NewLeague, type NextLeague, newLeague, openLeague } from "./league.ts";
export type { MatchClient, MoveOptions, ReadOptions, TurnOptions } from "./match.ts";
export {
  findProfile,
  type ListOptions,
  newProfile,
  openProfile,
  ProfileClient,
  requestSignIn,
  signIn,
} from "./profile.ts";
export type { PollerOptions, RecordPoller as Poller } from "./record-poller.ts";
export {
  type CallOptions,
  type CommandOptions,
  type ConnectionOptions,
  newKey,
  type WordedOptions,
} from "./transport.ts";
export type * from "./types.ts";
