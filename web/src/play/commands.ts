import type { CallOptions } from "../../../packages/client/transport.ts";
import type { NewMatch, NewSubscription, Player, SeatLink } from "../../../packages/client/types.ts";
import type { Level } from "../../../packages/games/game.ts";
import type { Position } from "../../../packages/games/rules.ts";
import type { Lines, Match, MatchRecord, MatchView } from "../../../packages/match/index.ts";
import { NO_SEAT } from "../../../packages/match/index.ts";
import { client } from "../platform/api.ts";
import { saveDraft } from "../saved/boards.ts";
import {
  boundSeats,
  credentialsOf,
  dropSeat,
  dropSecret,
  keepBound,
  keepCopy,
  keepNotes,
  keepSeats,
  matchesOpenedBy,
  secretsOf,
} from "../saved/matches.ts";
import { changeProfile, liveKey, toAdopt } from "../saved/profile.ts";
import { type Known, moveKnowing } from "./known-move.ts";

/** What a seat, or the host, asks of a match that it is looking at. */
export type Intent =
  /**
   * A blind move is made before the last draw is known, so it may turn out to change nothing. One that names its `ply`
   * is a solo player's, and goes in a batch.
   */
  | { action: "move"; move: object; blind?: boolean; ply?: number | undefined }
  /** `position` is where it leads, which a page that opens offline couldn't find out. */
  | { action: "undo"; to: number | undefined; position?: Position | undefined }
  | { action: "undo-answer"; accept: boolean }
  | { action: "tie"; accept: boolean }
  | { action: "extend"; seconds: number }
  | { action: "hint" }
  | { action: "plan"; lines: Lines }
  | { action: "computer"; seat: number; level: Level }
  | { action: "prepare"; setup: object }
  /** Leaving an open seat ends its credential, which `leaving` keeps to fetch a lost answer again. */
  | { action: "resign"; only: "cancel" | "resign" | "leave"; byKey?: boolean; leaving?: string | undefined }
  | { action: "message"; text: string };

export type Courtesy = Extract<Intent, { action: "tie" | "extend" }>;

/** With `byKey`, a command goes with the profile's key for as long as that works. */
export type Request =
  | (Intent & {
      player: number;
      /** The newest record that it builds on. The answers to the commands before it count too. */
      after: number;
      /** Made in a position that only earlier unsent commands lead to, so it is put back if they are. */
      follows?: boolean;
    })
  /** `origin` is the options of the match that this one plays on from. `makesProfile` goes before it is first sent. */
  | {
      action: "create";
      body: NewMatch;
      origin?: object | undefined;
      byKey?: boolean;
      makesProfile?: true | undefined;
    }
  | { action: "join"; body: Player & { invite?: string | undefined }; byKey?: boolean }
  /** It carries its token, since only the old one can fetch a lost answer again. With none, the key is sent. */
  | { action: "reset"; player: number; token: string; chain?: boolean }
  | { action: "rematch"; player: number; of: string; byKey?: boolean; name?: string | undefined }
  | { action: "subscribe"; player: number; target: NewSubscription };

/** A request with its idempotency key, which makes it safe to send from any tab, any number of times. */
export type Command = Request & { key: string };

export type Move = Extract<Command, { action: "move" }>;

/** The parts of the API's answers that the site uses. */
export interface Answer extends Partial<SeatLink> {
  match?: Match | MatchView;
  event?: MatchRecord;
  events?: MatchRecord[];
  seats?: SeatLink[];
  host?: string;
  /** A subscription's. */
  id?: string;
  secret?: string;
}

/** True of a command that means something only in the position that it was made in. */
export function isPositional(command: Command): command is Extract<Command, { after: number }> {
  return /^(move|undo|hint|tie|extend|plan)/.test(command.action);
}

export function isBatched(command: Command): command is Move & { ply: number } {
  return command.action === "move" && command.ply !== undefined;
}

export function tokenFor(id: string, command: Command): string | undefined {
  if (command.action === "reset") {
    // Only a reset by the key leaves an adopted seat in the profile.
    const byKey = !command.token || boundSeats(id).includes(command.player);
    return (byKey && liveKey()) || command.token;
  }
  if ("byKey" in command && command.byKey) return liveKey();
  if (!("player" in command)) return undefined;
  return credentialsOf(id)[command.player] ?? (command.action === "resign" ? command.leaving : undefined);
}

/** Gives up a credential that was refused, if the command can go with another, or with none. */
export function fallBack(id: string, command: Command, refused: string | undefined): void {
  if (!("player" in command)) changeProfile(refused, { ended: true });
  else if (refused === liveKey()) keepBound(id, []);
  else if (refused && boundSeats(id).includes(command.player)) dropSecret(id, refused);
}

/** What one request carries: a command, or a run of batched moves. */
export interface Parcel {
  commands: [Command, ...Command[]];
  after: number | undefined;
  /** The match on screen, where this browser has its rules. */
  known?: Known | undefined;
}

/** Sends a parcel once. */
export function post(id: string, { commands, after, known }: Parcel, call: CallOptions): Promise<Answer> {
  const [command] = commands;
  const token = tokenFor(id, command);
  const api = client.match(command.action === "rematch" ? command.of : id, token);
  const options = { ...call, token, key: command.key, after };
  if (isBatched(command)) {
    const moves = commands.filter(isBatched).map(({ move }) => move);
    // Another tab's batch may begin with the same move and be longer.
    return api.moveBatch(moves, { ...options, key: `${command.key}+${moves.length}` });
  }
  const send = (): Promise<object> => {
    switch (command.action) {
      case "move":
        return known ? moveKnowing(known, api, command.move, options) : api.move(command.move, options);
      case "undo":
        return api.undo({ ...options, to: command.to });
      case "undo-answer":
        return api.answerUndo(command.accept, options);
      case "tie":
        return api.tie(command.accept, options);
      case "extend":
        return api.extend(command.seconds, options);
      case "hint":
        return api.hint(options);
      case "plan":
        return api.setPlan(command.lines, options);
      case "computer":
        return api.seatComputer(command.seat, { ...options, level: command.level });
      case "prepare":
        return api.prepare(command.setup, options);
      case "resign":
        return api.resign({ ...options, only: command.only });
      case "message":
        return api.message(command.text, options);
      case "create":
        return client.create(command.body, options);
      case "join":
        return api.join(command.body, options);
      case "reset": {
        const reset = { ...options, chain: command.chain };
        return command.player === NO_SEAT ? api.resetHost(reset) : api.resetSeat(command.player, reset);
      }
      case "rematch":
        return api.rematch({ ...options, name: command.name });
      case "subscribe":
        return api.subscribe(command.target, options);
    }
  };
  return send();
}

/** Stores the credentials in an answer, and its match. */
export function keepAnswer(id: string, command: Command, answer: Answer): void {
  if (command.action === "move" || command.action === "prepare") saveDraft(id, command.player, null, "form");
  if (answer.event?.status === "vacate") dropSeat(id, answer.event.player);
  // A rematch has this match's tokens, which a reset may have replaced since the answer was written.
  const token =
    (command.action === "rematch" && !command.byKey && secretsOf(id).tokens[command.player]) || answer.token;
  const { match, player = NO_SEAT, seats = [{ ...answer, player, token }] } = answer;
  const host = answer.host ?? (command.action === "rematch" ? secretsOf(id).tokens[NO_SEAT] : undefined);
  const granted = [...seats, { player: NO_SEAT, token: host }];
  if (command.action === "reset") {
    for (const held of command.chain ? [id, ...matchesOpenedBy(command.token)] : [id])
      keepSeats(held, granted);
  } else if (match && !("after" in command)) keepSeats(match.id, granted);

  if (match && command.action === "rematch") keepBound(match.id, boundSeats(id));
  const taken = seats.flatMap((seat) => (seat.token ? seat.player : []));
  if (match && !("player" in command)) {
    const held = [...boundSeats(match.id), ...taken, ...(host ? [NO_SEAT] : [])];
    if (tokenFor(id, command)) keepBound(match.id, [...new Set(held)]);
    else if (taken.length > 0) toAdopt.value = [...toAdopt.value, match.id];
  }
  if (match && "origin" in command) keepNotes(match.id, { origin: command.origin });
  const asked = command.action === "create" ? command.body.seats : undefined;
  if (match && asked?.some((seat) => typeof seat !== "string" && seat.profile))
    keepNotes(match.id, { challenge: asked });
  if (match) keepCopy(match);
}
