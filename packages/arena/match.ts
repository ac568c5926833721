import { setImmediate } from "node:timers/promises";
import type { MatchOf } from "../client/index.ts";
import { shuffled } from "../games/helpers/chance.ts";
import { advance } from "../games/helpers/play.ts";
import { movesToTry } from "../games/helpers/sampling.ts";
import type { Random } from "../games/rules.ts";
import { Bot, type FaultKind, type Player, PlayerFault } from "../players/index.ts";
import { drawAfter, type Snapshot, truePosition } from "../referee/index.ts";
import type { Finisher } from "./tally.ts";
import type { Venue } from "./venue.ts";

const SLICE_MS = 10;
const SAMPLES = 8;

/** For the match's log, where the others could read it, so none quotes the answer. */
const FORFEITS: Record<FaultKind, string> = {
  illegal: "Forfeited by the arena: an illegal answer.",
  crashed: "Forfeited by the arena: the program crashed.",
  late: "Forfeited by the arena: no answer in time.",
};

export interface Seated {
  index: number;
  player: Player;
  random: Random;
}

export interface Conditions {
  opening: { plies: number; random: Random };
  signal: AbortSignal;
  onFault(player: number, fault: PlayerFault): void;
}

let pauseAt = 0;

/** Plays a match to its end. `seated` is by seat. */
export async function playMatch(
  venue: Venue,
  seated: Seated[],
  { opening, signal, onFault }: Conditions,
): Promise<Finisher[]> {
  const { game } = venue.snapshot;
  const bots = seated.map(({ player, random }, at) => new Bot(venue.seat(at + 1), player, { game, random }));
  const faults = new Map<number, FaultKind>();
  let [seat, randomPlies] = [0, opening.plies];
  while (!venue.snapshot.match.result) {
    // Computers alone would never let a Ctrl-C or another match's answer in.
    if (performance.now() > pauseAt) {
      await setImmediate();
      pauseAt = performance.now() + SLICE_MS;
    }
    signal.throwIfAborted();
    const { turn, phase, ply } = venue.snapshot.match;
    // Of several that may move, each is asked in its turn.
    seat = turn.find((one) => one > seat) ?? turn[0] ?? 0;
    if (phase === "playing" && ply < randomPlies) {
      const move = openingMove(venue.snapshot, seat, opening.random);
      if (move) {
        await venue.send(seat, { action: "move", move });
        continue;
      }
      randomPlies = 0;
    }
    try {
      if ((await bots[seat - 1]?.act(venue.viewOf(seat) as MatchOf)) !== venue.snapshot)
        throw new Error(`A match of ${game.rules.type} has no result, yet no seat can move.`);
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof PlayerFault)) throw error;
      faults.set(seat, error.kind);
      onFault(seated[seat - 1]?.index ?? 0, error);
      await venue.send(seat, { action: "message", text: FORFEITS[error.kind] });
      await venue.send(seat, { action: "resign" });
    }
  }
  const { result, sides } = venue.viewOf(1);
  return seated.map(({ index }, at) => {
    const [fault, side] = [faults.get(at + 1), sides?.[at] ?? at];
    const won = result?.winner && (sides?.[result.winner - 1] ?? result.winner - 1) === side;
    const place = result?.places?.[at] ?? (won ? 1 : 2);
    // A fault in a setup cancels the match, which places nobody.
    return { player: index, side, fault, rank: fault ? place + seated.length + 1 : place };
  });
}

/** A random move that leaves something to play for, if there is one. */
function openingMove(snapshot: Snapshot, seat: number, random: Random): object | undefined {
  const { game, match } = snapshot;
  const position = truePosition(snapshot, seat);
  return shuffled(movesToTry(game, position, random, SAMPLES), random).find(
    (move) =>
      !game.rules.outcome(advance(game.rules, position, move, drawAfter(snapshot, seat, move), match.left)),
  );
}
