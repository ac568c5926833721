import { builtInGames } from "../../games/list.ts";
import { allSeats, type Match, type MatchRecord, outcomeSchema } from "../../match/index.ts";
import type { Referee } from "../referee.ts";
import type { Secret } from "../secrets/vault.ts";
import { foldStored, type Snapshot } from "../storage/snapshot.ts";

const OUTCOME =
  "`{winner, scores?}`, where `winner` is a seat from 1 or null and `scores` are finite numbers";

/** What each part of a game must give. */
const OWED_BY = {
  "schemas.options": "a JSON object",
  "schemas.move": "a JSON object that it accepts again unchanged",
  open: "a JSON state that `schemas.state` accepts",
  apply: "a JSON state that `schemas.state` accepts",
  draw: "a JSON object that `schemas.draw` accepts",
  next: "a seat from 1",
  outcome: `null or ${OUTCOME}`,
  standing: OUTCOME,
  "computer.move": "`{move}` with a legal move",
  "computer.setup": "a legal setup",
};

type Method = keyof typeof OWED_BY;

/** A game gave something that can't be stored. The message quotes no value, so a caller may see it. */
export class GameFault extends Error {
  override name = "GameFault";

  constructor(type: string, method: Method) {
    super(
      `The game "${type}" has a bug: \`${method}\` must give ${OWED_BY[method]}. That step wasn't stored.`,
    );
  }
}

/** Refuses the newest record of `after` if a reader would, or if it leads to a seat or a winner that doesn't exist. */
export function checkReadable(
  { catalog }: Referee,
  before: Snapshot | null,
  after: Snapshot,
  secret: Secret,
): void {
  const { game, match, nonce } = after;
  const record = after.recent.at(-1);
  // The built-in games pass the conformance check, and their moves are most of a server's work.
  if (!record || (record.status === "move" && builtInGames.includes(game))) return;
  if (!isOutcome(match.ending, match)) throw new GameFault(match.type, "outcome");
  if (record.status === "finish" && !isOutcome(match.result, match))
    throw new GameFault(match.type, "standing");
  if (!match.turn.every((seat) => allSeats(match).includes(seat))) throw new GameFault(match.type, "next");
  try {
    foldStored(before, { record: JSON.parse(JSON.stringify(record)), secret, nonce, due: null }, catalog);
  } catch (error) {
    const method = sourceOf(record);
    throw method
      ? new GameFault(match.type, method)
      : new Error("A new record can't be read back.", { cause: error });
  }
}

function isOutcome(outcome: unknown, { seats }: Match): boolean {
  if (!outcome) return true;
  const { data } = outcomeSchema.safeParse(outcome);
  return data !== undefined && (data.winner ?? 0) <= seats.length;
}

function sourceOf({ status, payload }: MatchRecord): Method | undefined {
  if (status === "move") return payload.draw ? "draw" : "schemas.move";
  const sources: Record<string, Method> = {
    start: "schemas.options",
    deal: "open",
    undo: "apply",
    "undo-request": "apply",
    finish: "outcome",
  };
  return sources[status];
}
