import { closeSync, fstatSync, ftruncateSync, openSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import type { Venue } from "../../../arena/index.ts";
import type { Game } from "../../../games/game.ts";
import { fileWriter } from "../../../match/index.ts";
import { playedOf } from "../../../referee/index.ts";
import { Failure } from "../../failure.ts";
import { whyFailed } from "../files/paths.ts";

/** Opened before the run, so that a wrong path costs nothing. What it held stays until there is something to write. */
export class Output {
  readonly #path: string;
  readonly #head: string;
  readonly #file: number;
  #begun = false;

  constructor(path: string, head = "") {
    this.#path = path;
    this.#head = head;
    this.#file = this.#trying(() => openSync(path, "a"));
  }

  write(text: string): void {
    this.#trying(() => {
      if (!this.#begun && fstatSync(this.#file).isFile()) ftruncateSync(this.#file);
      writeFileSync(this.#file, this.#begun ? text : this.#head + text);
      this.#begun = true;
    });
  }

  close(): void {
    closeSync(this.#file);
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
export function openMatchesFile(path: string, { exports = {} }: Game): MatchesFile {
  const extension = extname(path).slice(1).toLowerCase();
  const own = new Map(Object.entries(exports)).get(extension);
  const { head, line } = fileWriter("", { format: extension === "csv" ? "csv" : "jsonl" });
  return {
    output: new Output(path, head),
    async textOf({ core, snapshot, records }) {
      if (!own) return records.map(line).join("");
      if (!snapshot.match.counts.deal) return "";
      const text = own({ ...(await playedOf(core, snapshot)), link: "", league: null });
      return text.endsWith("\n") ? text : `${text}\n`;
    },
  };
}
