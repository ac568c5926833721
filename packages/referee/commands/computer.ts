import type { Advice, Brief } from "../../games/game.ts";
import {
  drawsAt,
  hashJson,
  levelOf,
  positionOf,
  Refusal,
  SALT_BYTES,
  SEED_BYTES,
} from "../../match/index.ts";
import { decide } from "../decide/decide.ts";
import type { NewRecord } from "../decide/new-record.ts";
import type { ComputerTurn } from "../decide/owed.ts";
import type { Referee } from "../referee.ts";
import { parseShape } from "../shape.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { GameFault } from "./game-fault.ts";

/** A hint is the same for the same position, and owes nothing to the match's seed. */
const HINT_SEED = "00".repeat(SEED_BYTES);

/** The record of a computer seat's setup or move. */
export async function playComputer(
  { entropy, searches, asker }: Referee,
  snapshot: Snapshot,
  { computer, player }: ComputerTurn,
): Promise<NewRecord> {
  const { match, vault, game } = snapshot;
  // Its randomness is its own: the match's seed feeds nothing but the draws.
  const random = drawsAt(entropy(SEED_BYTES), 0);
  const brief: Brief = { level: levelOf(match.seats[player - 1]) ?? "expert", random, plan: vault.plan };
  if (computer === "prepare") {
    const chosen = game.computer?.setup?.(match.options, player, brief);
    return blaming(snapshot, "computer.setup", () => {
      const setup = game.schemas.setup ? parseShape(game.schemas.setup, chosen) : {};
      return decide(snapshot, player, { action: "prepare", setup, salt: entropy(SALT_BYTES) });
    });
  }
  const advice = await searches.run(game.computer?.move(positionOf(match), brief), asker);
  const move = legalMoveOf(snapshot, advice);
  return { ...decide(snapshot, player, { action: "move", move }), secret: { plan: advice?.plan } };
}

/** The expert's move, for a match whose game has a computer player. */
export async function findHint({ searches, asker }: Referee, snapshot: Snapshot): Promise<Advice> {
  const { match, game, vault } = snapshot;
  if (!game.computer) throw new GameFault(match.type, "computer.move");
  const { computer } = game;
  const position = positionOf(match);
  const hopeless = computer.whyNoHint?.(position);
  if (hopeless) throw new Refusal("not-allowed", hopeless);
  const brief = { level: "expert", random: drawsAt(HINT_SEED, match.ply), plan: vault.plan } as const;
  const key = `${match.id} ${match.lastChange} ${hashJson(position)}`;
  const advice = await searches.hint(key, () => computer.move(position, brief), asker);
  return { move: legalMoveOf(snapshot, advice), plan: advice.plan };
}

function legalMoveOf(snapshot: Snapshot, advice: Advice | undefined): object {
  const { match, game } = snapshot;
  const move = blaming(snapshot, "computer.move", () => parseShape(game.schemas.move, advice?.move));
  if (game.rules.illegalMove(positionOf(match), move)) throw new GameFault(match.type, "computer.move");
  return move;
}

/** The game is at fault, not the caller, and the refusal's words could describe a hidden setup. */
function blaming<Value>(
  { match }: Snapshot,
  method: "computer.setup" | "computer.move",
  work: () => Value,
): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new GameFault(match.type, method) : error;
  }
}
