export type {
  Clock,
  Kind,
  ListedMatch,
  Match,
  MatchList,
  MatchRecord,
  Profile,
  RecordOf,
  Result,
  Seat,
  Status,
} from "../match/index.ts";
export { evolve, type MatchLink, makeLink, parseLink } from "../match/index.ts";
export { Client, join, watch } from "./client.ts";
export { type ErrorCode, TurnlogError } from "./error.ts";
export type { MatchClient, MoveOptions, TurnOptions } from "./match.ts";
export type { Poller, PollerOptions } from "./poller.ts";
export { findProfile, type ListOptions, newProfile, openProfile, ProfileClient } from "./profile.ts";
export { type CallOptions, type CommandOptions, type ConnectionOptions, newKey } from "./transport.ts";
export type * from "./types.ts";
