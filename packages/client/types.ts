import type { GameTypes } from "../games/list.ts";
import type {
  Clock,
  Kind,
  MatchRecord,
  MatchView,
  RecordOf,
  Seat,
  SeatLink,
  Status,
  URL_FORMATS,
} from "../match/index.ts";

export type {
  EarlierPosition,
  EventsPage,
  GameInfo,
  ListedSubscription as Subscription,
  PastMove,
  ProfileSubscription,
  Score,
  SeatLink,
  ServerInfo,
} from "../match/index.ts";

type Unknown = Record<string, unknown>;
type Part<Type, Name extends "options" | "state" | "move" | "setup", Otherwise> = Type extends keyof GameTypes
  ? GameTypes[Type][Name]
  : Otherwise;

/** A built-in game's type, or any other. */
export type GameType = keyof GameTypes | (string & {});
export type OptionsOf<Type> = Part<Type, "options", object>;
export type StateOf<Type> = Part<Type, "state", Unknown>;
export type MoveOf<Type> = Part<Type, "move", object>;
export type SetupOf<Type> = Part<Type, "setup", object>;

export interface MatchOf<Type = string> extends Omit<MatchView, "options" | "state" | "moves" | "you"> {
  options: OptionsOf<Type>;
  /** Null until play opens. */
  state: StateOf<Type> | null;
  /** Every legal move of the seat to move. Null in an `x-` match, and where the game can't list them. */
  moves: Part<Type, "move", never> extends never ? object[] | null : MoveOf<Type>[];
  you?: { player: number; setup?: SetupOf<Type> };
}

export interface Player {
  name?: string | undefined;
  kind?: Exclude<Kind, "computer"> | undefined;
}

export interface NewMatch<Type = string> extends Player {
  type: Type;
  options?: OptionsOf<Type> | undefined;
  seats?: (Seat | (Player & { seat: Seat; profile?: string | undefined }))[] | undefined;
  clock?: Clock | undefined;
  /** For a match with one seat: makes the seed public from the start. */
  openSeed?: boolean | undefined;
}

export interface Created<Type = string> {
  match: MatchOf<Type>;
  seats: SeatLink[];
  host: string;
}

export interface Joined<Type = string> {
  player: number;
  token: string;
  link: string;
  match: MatchOf<Type>;
}

export interface Answer<Type = string, S extends Status = Status> {
  event: MatchRecord & { status: S };
  match: MatchOf<Type>;
}

export interface MoveAnswer<Type = string> extends Answer<Type, "move" | "finish"> {
  /** The records since `event`. */
  events: MatchRecord[];
}

export interface HintAnswer<Type = string> extends Answer<Type, "hint"> {
  event: RecordOf<"hint"> & { payload: { move: MoveOf<Type> } };
}

export interface Plan<Type = string> {
  lines: MoveOf<Type>[][];
}

export interface Lobby {
  matches: MatchOf[];
  cursor: string | null;
}

export type SubscriptionFormat = (typeof URL_FORMATS)[number];

/** How messages for people are written. `timeZone` is an IANA name, for their deadlines. */
export interface Audience {
  language?: string;
  timeZone?: string | undefined;
}

/** `push` is what a browser's `PushSubscription.toJSON()` gives. */
export type NewSubscription = ({ url: string; format?: SubscriptionFormat } | { push: object }) & Audience;

/** Only a profile can be told by mail. */
export type NewProfileSubscription = NewSubscription | ({ email: string } & Audience);
