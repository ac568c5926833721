import type { MatchOf, MatchRecord, Result } from "../../../client/index.ts";
import type { Game } from "../../../games/game.ts";
import { counted } from "../../../games/helpers/wording.ts";
import { builtInGames } from "../../../games/list.ts";
import {
  agreedAfter,
  allSeats,
  recordInWords,
  resultInWords,
  type Scene,
  seatName,
} from "../../../match/index.ts";
import { ENGLISH } from "../../../words/index.ts";
import { MoveWriter } from "./move-writer.ts";

/** Puts records into words. It starts from a match, or from the first record, and needs no rules. */
export class Narrator {
  readonly #scene: Scene;
  readonly #moves: MoveWriter;
  #edition: number | undefined;
  #agreed: number[];

  /** A move is written as it is typed in one of `games`, and in any other as JSON. */
  constructor(match?: MatchOf, games: Game[] = builtInGames) {
    const { seats = [], labels = [], players = [], ply = 0, tieOffer } = match ?? {};
    const agreed = allSeats({ seats }).filter((seat) => !tieOffer?.awaiting.includes(seat));
    this.#agreed = tieOffer ? [tieOffer.player, ...agreed] : [];
    this.#edition = match?.edition;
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

  #notePlay(record: MatchRecord): void {
    const [scene, { status, payload }] = [this.#scene, record];
    if (status === "start") this.#edition = payload.edition;
    if (status === "move") scene.ply++;
    if (status === "undo") scene.ply = payload.to;
    this.#agreed = agreedAfter(this.#agreed, record, this.#edition);
    scene.tieFrom = this.#agreed[0];
  }
}
