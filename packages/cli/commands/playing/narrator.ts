import type { MatchOf, MatchRecord, Result } from "../../../client/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { winnersOf } from "../../../match/index.ts";
import { boardOf } from "./boards/index.ts";

/** Puts records into words. It starts from a match, or from the first record. */
export class Narrator {
  readonly #names = new Map<number, string>();
  #options: object;

  constructor(match?: MatchOf) {
    this.#options = match?.options ?? {};
    for (const { player, name } of match?.players ?? []) this.#names.set(player, name);
  }

  nameOf(player: number): string {
    const name = this.#names.get(player);
    const shared = [...this.#names.values()].filter((other) => other === name).length > 1;
    return shared ? `${name} in seat ${player}` : (name ?? `Seat ${player}`);
  }

  /** One line, or none for a status of a later release. */
  tell(record: MatchRecord): string[] {
    if (record.status === "start") this.#options = record.payload.options;
    if ((record.status === "join" || record.status === "reseat") && record.payload.name) {
      this.#names.set(record.player, record.payload.name);
    }
    const line = this.#lineOf(record);
    return line ? [line] : [];
  }

  tellResult(result: Result): string {
    const { reason, by, scores } = result;
    const who = by ? this.nameOf(by) : "Everyone";
    const why = {
      rules: "The match is over.",
      resign: `${who} resigned.`,
      timeout: `${who} ran out of time.`,
      cancelled: "The match was cancelled.",
      limit: "The log is full.",
      agreed: "The players agreed to a tie.",
    }[reason];
    const winners = winnersOf(result).map((seat) => this.nameOf(seat));
    const outcome = `${winners.join(" and ") || "Nobody"} ${winners.length > 1 ? "win" : "wins"}.`;
    return [why, outcome, ...(scores ? [`Score: ${scores.join(" to ")}.`] : [])].join(" ");
  }

  #lineOf(record: MatchRecord): string | undefined {
    const who = this.nameOf(record.player);
    const written = (move: object): string => boardOf(record.type).writeMove(move, this.#options);
    switch (record.status) {
      case "start":
        return `${record.payload.creator} starts a match of ${record.type}.`;
      case "join":
        return `${record.payload.name} takes seat ${record.player}.`;
      case "prepare":
        return `${who} is ready.`;
      case "deal":
        return (record.payload.turn?.length ?? 1) > 1
          ? "Play opens, and the seats move at once."
          : `Play opens, and ${this.nameOf(record.payload.turn?.[0] ?? record.payload.first)} moves first.`;
      case "move":
        return record.payload.move
          ? `${who} plays ${written(record.payload.move)}`
          : `${who} makes a secret move.`;
      case "leave":
        return `${who} ${record.payload.reason === "resign" ? "resigns" : "runs out of time"}, and leaves.`;
      case "hint":
        return `Hint for ${who}: ${written(record.payload.move)}`;
      case "undo":
        return `The match goes back to where it was after ${counted(record.payload.to, "move")}.`;
      case "undo-request":
        return `${who} asks to go back to where the match was after ${counted(record.payload.to, "move")}.`;
      case "undo-answer":
        return `${who} ${record.payload.accept ? "accepts" : "declines"} the undo.`;
      case "message":
        return `${who} says: ${record.payload.text}`;
      case "tie":
        return `${who} ${record.payload.accept ? "would accept" : "declines"} a tie.`;
      case "extend": {
        const giver = {
          seat: `${who} gives`,
          host: "The host gives",
          outage: "After an outage, the server gives",
        };
        return `${giver[record.payload.by]} ${counted(record.payload.seconds, "more second")}.`;
      }
      case "reseat":
        if (record.player === 0) return "The host has a new link.";
        if (record.payload.by === "seat" && (record.payload.name ?? record.payload.kind)) {
          return `Seat ${record.player} is now ${who}${record.payload.kind ? ` (${record.payload.kind})` : ""}.`;
        }
        return `Seat ${record.player} has a new link.`;
      case "adopt":
        return `${who} adds the match to a profile.`;
      case "rematch":
        return `There is a rematch: ${record.payload.match}`;
      case "finish":
        return this.tellResult(record.payload.result);
    }
  }
}

/** The board between blank lines, or nothing where there is none to draw. */
export function drawMatch(match: MatchOf): string[] {
  const lines = match.state ? boardOf(match.type).draw(match.state, match) : [];
  return lines.length > 0 ? ["", ...lines.map((line) => `  ${line}`.trimEnd()), ""] : [];
}
