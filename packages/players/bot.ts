import { randomInt } from "node:crypto";
import { type ErrorCode, type MatchOf, type MoveOptions, TurnlogError } from "../client/index.ts";
import type { Game } from "../games/game.ts";
import type { Random } from "../games/rules.ts";
import { type PastMove, Refusal } from "../match/index.ts";
import { quoted } from "./child.ts";
import { type Decide, type Player, PlayerFault } from "./player.ts";

/** The match moved on while the player was thinking: by an undo, a resignation or the clock. */
const OVERTAKEN: ErrorCode[] = ["stale", "wrong-phase", "not-your-turn"];
const MISTAKEN: ErrorCode[] = ["illegal-move", "illegal-setup", "invalid-request", "too-large"];

/** The part of `MatchClient` that a bot uses. The arena has one with no server behind it. */
export interface Seat<Sent> {
  prepare(setup: object): Promise<Sent>;
  move(move: object | null, options: MoveOptions): Promise<Sent>;
  answerUndo(accept: boolean, options: { after: number }): Promise<Sent>;
  tie(accept: boolean, options: { after: number }): Promise<Sent>;
  history(options: { to: number }): Promise<Pick<PastMove, "move">[]>;
}

export interface BotOptions {
  game: Game | undefined;
  acceptsUndo?: boolean;
  random?: Random;
}

/** A player in one seat of one match. */
export class Bot<Sent> {
  readonly #seat: Seat<Sent>;
  readonly #player: Player;
  readonly #decide: Decide;
  readonly #acceptsUndo: boolean;

  constructor(
    seat: Seat<Sent>,
    player: Player,
    { game, acceptsUndo = true, random = randomInt }: BotOptions,
  ) {
    this.#seat = seat;
    this.#player = player;
    this.#acceptsUndo = acceptsUndo;
    this.#decide = player.sit({ game, random, movesUpTo: (ply) => movesUpTo(seat, ply) });
  }

  /**
   * Sends what the match needs from this seat. Null if that is nothing, or the match has moved on meanwhile. After a
   * `PlayerFault`, the player's next decision is by a fresh process.
   */
  async act(match: MatchOf, wait?: number): Promise<Sent | null> {
    const [own, after] = [match.you?.player ?? 0, match.last];
    // Before any move, which would drop the request.
    const isAsked = match.undoRequest?.awaiting.includes(own);
    try {
      if (isAsked) return await this.#seat.answerUndo(this.#acceptsUndo, { after });
      if (match.tieOffer?.awaiting.includes(own)) return await this.#seat.tie(false, { after });
      return match.turn.includes(own) ? await this.#play(match, wait) : null;
    } catch (error) {
      if (error instanceof PlayerFault) await this.#player.stop();
      // With three seats, a request can give way to one that doesn't await this seat.
      if (isRefused(error, OVERTAKEN) || (isAsked && isRefused(error, ["not-allowed"]))) return null;
      throw error;
    }
  }

  async #play(match: MatchOf, wait: number | undefined): Promise<Sent> {
    const { setup, move, ...ruling } = await this.#decide(match);
    try {
      if (setup) return await this.#seat.prepare(setup);
      return await this.#seat.move(move ?? null, { ...ruling, after: match.last, wait });
    } catch (error) {
      if (!isRefused(error, MISTAKEN)) throw error;
      const given = `${setup ? "setup" : "move"} ${quoted(JSON.stringify(setup ?? move ?? null))}`;
      throw new PlayerFault("illegal", `gave the ${given}. ${error.message.replace(/\.?$/, ".")}`);
    }
  }
}

function isRefused(error: unknown, codes: ErrorCode[]): error is Error {
  return (error instanceof TurnlogError || error instanceof Refusal) && codes.includes(error.code);
}

async function movesUpTo(seat: Seat<unknown>, ply: number): Promise<object[]> {
  let moves: object[] = [];
  while (moves.length < ply) {
    const page = await seat.history({ to: ply - moves.length }).catch((error: unknown) => {
      // An undo has taken that ply back.
      throw isRefused(error, ["not-found"]) ? new Refusal("stale", error.message) : error;
    });
    moves = [...page.map(({ move = {} }) => move), ...moves];
  }
  return moves;
}
