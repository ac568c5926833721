import type { Brief } from "../../games/game.ts";
import type { Position, Random, Rules } from "../../games/rules.ts";
import type { Line, MatchRecord, Payload, Result } from "../../match/index.ts";
import type { MatchState } from "../decide/match-state.ts";
import type { Secret, Vault } from "../secrets/vault.ts";

/** A legal move, with the chance that followed it and the rest of its command. */
export interface Made extends Pick<Payload<"move">, "draw" | "next" | "finish"> {
  move: object;
  nonce?: string | undefined;
}

/** Some of the moves in effect. */
export interface Stretch {
  line: Line;
  /** The match after each record that the line was read from, folded on demand. They may go beyond its end. */
  states(): Iterable<MatchState>;
}

/** The last whole position that a match had at a ply. */
export interface Reached {
  position: Position;
  /** The seats that had left by then. */
  left: number[];
}

/** The referee's half of a record format. What anyone can fold is in packages/match. */
export interface Format {
  /** Whether a game's matches can be written in it. */
  holds(rules: Rules): boolean;
  /** How large a game's state may grow. */
  stateBytes(rules: Rules): number;

  // What it writes.
  start(rules: Rules, options: object): Partial<Payload<"start">>;
  deal(rules: Rules, opening: Position): Payload<"deal">;
  move(current: MatchState, seat: number, made: Made): Payload<"move">;
  /** Without this, a seat that gives up ends the match. */
  leave?(current: MatchState, seat: number, reason: "resign" | "timeout"): Payload<"leave">;

  /** The vault with what it keeps of a record, beside the credentials and setups that every format keeps. */
  fold(before: MatchState, record: MatchRecord, secret: Secret): Vault;

  // What it reads.
  /** How the rules have ended a match in play, if they have. */
  result(current: MatchState): Result | null;
  moves(current: MatchState, seat: number | null): object[] | null;
  /** What the computer is told when it plays for a seat. */
  brief(current: MatchState, seat: number, random: Random): Omit<Brief, "level" | "random">;
  /** One for each ply of a stretch, from its base to its end. */
  earlier(current: MatchState, stretch: Stretch): Reached[];
}
