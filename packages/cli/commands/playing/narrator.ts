import type { MatchOf, MatchRecord, Result } from "../../../client/index.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { recordInWords, resultInWords, type Scene, seatName } from "../../../match/index.ts";
import { ENGLISH } from "../../../words/index.ts";
import { boardOf } from "./boards/index.ts";

/** Puts records into words. It starts from a match, or from the first record, and needs no rules. */
export class Narrator {
  readonly #scene: Scene;
  #game: { type: string; options: object };

  constructor(match?: MatchOf) {
    const { type = "", options = {}, seats = [], labels = [], players = [], ply = 0, tieOffer } = match ?? {};
    this.#game = { type, options };
    this.#scene = {
      seats,
      labels,
      players,
      ply,
      tieFrom: tieOffer?.player,
      writeMove: (move) => boardOf(this.#game.type).writeMove(move, this.#game.options),
      writeTime: (seconds) => counted(seconds, "second"),
    };
  }

  nameOf(player: number): string {
    return seatName(this.#scene, player, ENGLISH.of("records"));
  }

  tell(record: MatchRecord): string[] {
    this.#noteNames(record);
    const line = recordInWords(record, this.#scene, ENGLISH.of("records"));
    this.#notePlay(record);
    return line ? [line] : [];
  }

  tellResult(result: Result): string {
    return resultInWords(result, this.#scene, ENGLISH.of("records"));
  }

  #noteNames({ status, type, player, payload }: MatchRecord): void {
    const scene = this.#scene;
    if (status === "start") {
      this.#game = { type, options: payload.options };
      [scene.seats, scene.labels] = [payload.seats, payload.labels];
    }
    if ((status === "join" || status === "reseat") && payload.name) {
      const others = scene.players.filter((other) => other.player !== player);
      scene.players = [...others, { player, name: payload.name }];
    }
  }

  #notePlay({ status, player, payload }: MatchRecord): void {
    const scene = this.#scene;
    if (status === "move") scene.ply++;
    if (status === "undo") scene.ply = payload.to;
    if (status === "tie") scene.tieFrom = payload.accept ? (scene.tieFrom ?? player) : undefined;
    if (status === "move" || status === "undo" || status === "leave") scene.tieFrom = undefined;
  }
}

/** The board between blank lines, or nothing where there is none to draw. */
export function drawMatch(match: MatchOf): string[] {
  const lines = match.state ? boardOf(match.type).draw(match.state, match) : [];
  return lines.length > 0 ? ["", ...lines.map((line) => `  ${line}`.trimEnd()), ""] : [];
}
