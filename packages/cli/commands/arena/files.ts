import { closeSync, existsSync, fstatSync, ftruncateSync, openSync, rmSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import type { Venue } from "../../../arena/index.ts";
import type { Game } from "../../../games/game.ts";
import type { Played } from "../../../games/played.ts";
import { fileWriter } from "../../../match/index.ts";
import { playedOf } from "../../../referee/index.ts";
import { Failure, WrongCall } from "../../failure.ts";
import { whyFailed } from "../files/paths.ts";
import type { Run } from "./settings.ts";

/** What a file held stays until there is something to write, and none is left empty. */
export class Output {
  readonly #path: string;
  readonly #head: string;
  #file = -1;
  #isNew = false;
  #begun = false;

  constructor(path: string, head = "") {
    this.#path = path;
    this.#head = head;
  }

  /** Before the run, so that a wrong path costs nothing. */
  open(): void {
    this.#isNew = !existsSync(this.#path);
    this.#file = this.#trying(() => openSync(this.#path, "a"));
  }

  write(text: string): void {
    this.#trying(() => {
      if (!this.#begun && fstatSync(this.#file).isFile()) ftruncateSync(this.#file);
      writeFileSync(this.#file, this.#begun ? text : this.#head + text);
      this.#begun = true;
    });
  }

  close(): void {
    if (this.#file < 0) return;
    closeSync(this.#file);
    if (this.#isNew && !this.#begun) rmSync(this.#path, { force: true });
  }

  #trying<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      throw new Failure(`Can't write ${this.#path}: ${whyFailed(error)}`);
    }
  }
}

export interface MatchesFile {
  output: Output;
  textOf(venue: Venue): Promise<string>;
}

/** In the format that the extension names, or else as JSON Lines. */
export function matchesFile(path: string, { game, catalog }: Run): MatchesFile {
  const extension = extname(path).slice(1).toLowerCase();
  const writerIn = ({ exports = {} }: Game): ((played: Played) => string) | undefined =>
    new Map(Object.entries(exports)).get(extension);
  const own = writerIn(game);
  if (!own && catalog.games.some(writerIn))
    throw new WrongCall(`${game.title} can't be written as ${extension}. End --out in .jsonl or .csv.`);
  const { head, line } = fileWriter("", { format: extension === "csv" ? "csv" : "jsonl" });
  return {
    output: new Output(path, head),
    async textOf({ core, snapshot, records }) {
      if (!own) return records.map(line).join("");
      if (!snapshot.match.counts.deal) return "";
      const text = own({
        ...(await playedOf(core, snapshot)),
        link: "",
        league: { title: "Arena", round: null },
      });
      return text.endsWith("\n") ? text : `${text}\n`;
    },
  };
}
