export type { Clock, Kind, Match, MatchRecord, RecordOf, Result, Seat, Status } from "../match/index.ts";
export { evolve, type MatchLink, makeLink, parseLink } from "../match/index.ts";
export { Client, join, watch } from "./client.ts";
export { type ErrorCode, TurnlogError } from "./error.ts";
export type { MatchClient, MoveOptions, TurnOptions } from "./match.ts";
export type { Poller, PollerOptions } from "./poller.ts";
export { type CallOptions, type CommandOptions, type ConnectionOptions, newKey } from "./transport.ts";
export type * from "./types.ts";
