import { hasFreeComputer } from "../../games/free-computer/free-computer.ts";
import type { Advice, Brief, Level } from "../../games/game.ts";
import { seenBy } from "../../games/helpers/play.ts";
import type { Random } from "../../games/rules.ts";
import { hashJson } from "../../machine/index.ts";
import { drawsAt, levelOf, Refusal, SALT_BYTES, SEED_BYTES } from "../../match/index.ts";
import { decide } from "../decide/decide.ts";
import type { NewRecord } from "../decide/new-record.ts";
import type { ComputerTurn } from "../decide/owed.ts";
import { truePosition } from "../decide/truth.ts";
import { formatOf } from "../formats/table.ts";
import { GameFault } from "../game-fault.ts";
import type { Referee } from "../referee.ts";
import { SEAL_NONCE_BYTES } from "../secrets/sealing.ts";
import { parseShape } from "../shape.ts";
import type { Snapshot } from "../storage/snapshot.ts";

/** A hint is the same for the same position, and owes nothing to the match's seed. */
const HINT_SEED = "00".repeat(SEED_BYTES);

/** The record of a computer seat's setup or move. */
export async function playComputer(
  { entropy, searches, asker }: Referee,
  snapshot: Snapshot,
  { computer, player }: ComputerTurn,
): Promise<NewRecord> {
  const { match, game } = snapshot;
  // Its randomness is its own: the match's seed feeds nothing but the draws.
  const random = drawsAt(entropy(SEED_BYTES), 0);
  const level = levelOf(match.seats[player - 1]) ?? "expert";
  if (computer === "prepare") {
    const chosen = game.computer?.setup?.(match.options, player, { level, random });
    return blaming(snapshot, "computer.setup", () => {
      const setup = game.schemas.setup ? parseShape(game.schemas.setup, chosen) : {};
      return decide(snapshot, player, { action: "prepare", setup, salt: entropy(SALT_BYTES) });
    });
  }
  const seen = { ...seenBy(game.rules, truePosition(snapshot), player), turn: player };
  const brief = briefFor(snapshot, player, level, random);
  const advice = await searches.run(game.computer?.move(seen, brief), asker);
  const move = legalMoveOf(snapshot, player, advice);
  const nonce = game.rules.view && entropy(SEAL_NONCE_BYTES);
  return { ...decide(snapshot, player, { action: "move", move, nonce }), secret: { plan: advice?.plan } };
}

/** The expert's move for a seat, in a match whose game gives hints. */
export async function findHint(
  { searches, asker }: Referee,
  snapshot: Snapshot,
  player: number,
): Promise<Advice> {
  const { match, game } = snapshot;
  if (!game.computer) throw new GameFault(game, "computer.move");
  const { computer } = game;
  const position = truePosition(snapshot, player);
  const brief = briefFor(snapshot, player, "expert", drawsAt(HINT_SEED, match.ply));
  const key = `${match.id} ${match.lastChange} ${hashJson(position)}`;
  const advice = await searches.hint(key, () => computer.move(position, brief), asker);
  return { move: legalMoveOf(snapshot, player, advice), plan: advice.plan };
}

function briefFor(snapshot: Snapshot, player: number, level: Level, random: Random): Brief {
  const { match, game } = snapshot;
  if (hasFreeComputer(game) && !game.sample && !game.rules.moves(truePosition(snapshot, player)))
    throw new GameFault(game, "sample");
  return { level, random, ...formatOf(match).brief(snapshot, player, random) };
}

function legalMoveOf(snapshot: Snapshot, player: number, advice: Advice | undefined): object {
  const { game } = snapshot;
  const move = blaming(snapshot, "computer.move", () => parseShape(game.schemas.move, advice?.move));
  if (game.rules.illegalMove(truePosition(snapshot, player), move))
    throw new GameFault(game, "computer.move");
  return move;
}

/** The game is at fault, not the caller, and the refusal's words could describe a hidden setup. */
function blaming<Value>(
  { game }: Snapshot,
  method: "computer.setup" | "computer.move",
  work: () => Value,
): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new GameFault(game, method) : error;
  }
}
