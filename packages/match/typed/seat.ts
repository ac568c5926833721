import type { Game } from "../../games/game.ts";
import type { Position } from "../../games/rules.ts";
import type { GameInfo } from "../answers.ts";
import type { MatchView } from "../match.ts";

/** What is known of a match's game. Any game can be played with neither part. */
export interface Known {
  /** The game itself, if it is built in or came from `--games`. */
  game?: Game | undefined;
  /** As the server lists it. */
  info?: GameInfo | undefined;
}

/** What a seat is to type now, if anything. A setup needn't wait for the other seats to fill. */
export function owedBy(match: MatchView, { game }: Known): "setup" | "move" | null {
  const { options, phase, turn, prepared, you } = match;
  const player = you?.player ?? 0;
  if (turn.includes(player)) return phase === "playing" ? "move" : "setup";
  const early = phase === "joining" && !prepared.includes(player) && game?.rules.reveal?.(options);
  return early ? "setup" : null;
}

/** The position as the seat that must move sees it. */
export function seenPosition({ options, seats, state, you }: MatchView): Position {
  return { options, players: seats.length, state, turn: you?.player ?? 1 };
}

/** The game's `text`, or else the state's fields, between blank lines. Nothing if there is no state. */
export function drawMatch({ text, state }: MatchView): string[] {
  const fields = Object.entries(state ?? {}).map(([field, value]) => `${field}: ${JSON.stringify(value)}`);
  const lines = text ? text.trimEnd().split("\n") : fields;
  return lines.length > 0 ? ["", ...lines.map((line) => `  ${line}`.trimEnd()), ""] : [];
}
