import type { MatchOf, MatchRecord, Result } from "../../../client/index.ts";
import type { Game } from "../../../games/game.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { builtInGames } from "../../../games/list.ts";
import { recordInWords, resultInWords, type Scene, seatName } from "../../../match/index.ts";
import { ENGLISH } from "../../../words/index.ts";
import { MoveWriter } from "./move-writer.ts";

/** Puts records into words. It starts from a match, or from the first record, and needs no rules. */
export class Narrator {
  readonly #scene: Scene;
  readonly #moves: MoveWriter;

  /** A move is written as it is typed in one of `games`, and in any other as JSON. */
  constructor(match?: MatchOf, games: Game[] = builtInGames) {
    const { seats = [], labels = [], players = [], ply = 0, tieOffer } = match ?? {};
    this.#moves = new MoveWriter(games, match);
    this.#scene = {
      seats,
      labels,
      players,
      ply,
      tieFrom: tieOffer?.player,
      writeMove: (move) => this.#moves.write(move),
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
    this.#moves.follow(record);
    return line ? [line] : [];
  }

  tellResult(result: Result): string {
    return resultInWords(result, this.#scene, ENGLISH.of("records"));
  }

  #noteNames({ status, player, payload }: MatchRecord): void {
    const scene = this.#scene;
    if (status === "start") [scene.seats, scene.labels] = [payload.seats, payload.labels];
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

/** The game's `text`, or else the state's fields, between blank lines. Nothing if there is no state. */
export function drawMatch({ text, state }: MatchOf): string[] {
  const fields = Object.entries(state ?? {}).map(([field, value]) => `${field}: ${JSON.stringify(value)}`);
  const lines = text ? text.trimEnd().split("\n") : fields;
  return lines.length > 0 ? ["", ...lines.map((line) => `  ${line}`.trimEnd()), ""] : [];
}
