import { randomInt } from "node:crypto";
import {
  type ErrorCode,
  type GameInfo,
  type MatchClient,
  type MatchOf,
  type MatchRecord,
  TurnlogError,
} from "../../../client/index.ts";
import { hasFreeComputer } from "../../../games/free-computer/free-computer.ts";
import { FREEFORM_TYPE } from "../../../games/freeform/rules.ts";
import type { Advice, Brief, Game, Level } from "../../../games/game.ts";
import { pick } from "../../../games/helpers/chance.ts";
import { runSearch } from "../../../games/helpers/search.ts";
import { positionOf } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import type { Flags } from "./flags.ts";

export interface BotFlags extends Flags {
  level: Level;
  undo: "accept" | "decline";
  games?: string[];
  profile?: string;
}

/** The match moved on while the bot was thinking: by an undo, a resignation or the clock. */
const OVERTAKEN: ErrorCode[] = ["stale", "wrong-phase", "not-your-turn"];

/** Why the bot can't play a match, or null if it can. */
export function whyUnplayable(match: MatchOf, game: Game | undefined, served: GameInfo[]): string | null {
  if (FREEFORM_TYPE.test(match.type))
    return `Only its players know the rules of ${match.type}, so this bot can't play it.`;
  if ((match.moves === null || game?.sample) && !findsMoves(game)) return unlisted(match);
  const hidden = game
    ? game.rules.reveal?.(match.options)
    : served.find(({ type }) => type === match.type)?.setup;
  if (!hidden || game?.computer?.setup) return null;
  return `${match.type} needs a hidden setup. Load a Game with \`computer.setup\` by --games.`;
}

/** Whether it can move where none is listed. `sample` needs the whole state, which a seat of a private game lacks. */
function findsMoves(game: Game | undefined): boolean {
  return !!game?.computer && (!hasFreeComputer(game) || (!!game.sample && !game.rules.view));
}

function unlisted({ type }: MatchOf): string {
  return `${type} has moves that can't be listed. Load a Game by --games with \`computer.move\`, or a public one with \`sample\`.`;
}

/** Decides for one match, and keeps its plan from move to move. */
export class Bot {
  readonly #seat: MatchClient;
  readonly #game: Game | undefined;
  readonly #acceptsUndo: boolean;
  readonly #brief: Brief;

  constructor(seat: MatchClient, game: Game | undefined, { level, undo }: BotFlags) {
    this.#seat = seat;
    this.#game = game;
    this.#acceptsUndo = undo === "accept";
    this.#brief = { level, random: (bound) => randomInt(bound) };
  }

  /** Sends what the match needs from this seat. Null if that is nothing, or the match has moved on meanwhile. */
  async act(
    match: MatchOf,
    player: number,
    wait?: number,
  ): Promise<{ event: MatchRecord; match: MatchOf } | null> {
    const [seat, after] = [this.#seat, match.last];
    // Before any move, which would drop the request.
    const isAsked = match.undoRequest?.awaiting.includes(player);
    try {
      if (isAsked) return await seat.answerUndo(this.#acceptsUndo, { after });
      if (match.tieOffer?.awaiting.includes(player)) return await seat.tie(false, { after });
      if (!match.turn.includes(player)) return null;
      const setup =
        match.phase === "preparing" && this.#game?.computer?.setup?.(match.options, player, this.#brief);
      if (setup) return await seat.prepare(setup);
      const { move, plan } = await this.#think(match, player);
      this.#brief.plan = plan;
      return await seat.move(move, { after, wait });
    } catch (error) {
      if (!(error instanceof TurnlogError)) throw error;
      // With three seats, a request can give way to one that doesn't await this seat.
      if (OVERTAKEN.includes(error.code) || (isAsked && error.code === "not-allowed")) return null;
      throw error;
    }
  }

  async #think(match: MatchOf, turn: number): Promise<Advice> {
    if (match.moves === null && !findsMoves(this.#game)) throw new Failure(unlisted(match));
    const computer = this.#game?.computer;
    if (!computer) return { move: pick(match.moves ?? [], this.#brief.random) };
    const brief = { ...this.#brief, moves: match.moves ?? [], left: match.left ?? [] };
    return runSearch(computer.move({ ...positionOf(match), turn }, brief));
  }
}
