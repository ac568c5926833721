import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { findProgram } from "../../../../scripts/programs.mjs";
import { fromUci, toUci } from "../../../players/uci.ts";
import type { ChessMove } from "../rules.ts";

export const STOCKFISH = findProgram("stockfish");

/** The real engine, in a process of its own. */
export class Stockfish {
  readonly #process;
  readonly #lines;

  constructor(options: Record<string, unknown> = {}) {
    if (!STOCKFISH) throw new Error("This needs Stockfish. On Debian: apt-get install stockfish");
    this.#process = spawn(STOCKFISH, { stdio: ["pipe", "pipe", "inherit"] });
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
    for (const [name, value] of Object.entries(options)) this.#send(`setoption name ${name} value ${value}`);
  }

  /** What it prints for a command after these moves, up to a line that starts with `last`. */
  async ask(fen: string, moves: ChessMove[], command: string, last: string): Promise<string[]> {
    this.#send(`position fen ${fen} moves ${moves.map(toUci).join(" ")}\n${command}`);
    const lines: string[] = [];
    while (!lines.at(-1)?.startsWith(last)) {
      const { value, done } = await this.#lines.next();
      if (done) throw new Error(`Stockfish stopped at ${fen}.`);
      lines.push(value);
    }
    return lines;
  }

  /** Its move, and the position's worth to the side to move in hundredths of a pawn. */
  async think(fen: string, moves: ChessMove[], limit: string): Promise<{ move: ChessMove; worth: number }> {
    const lines = await this.ask(fen, moves, `go ${limit}`, "bestmove");
    const [, unit, amount] = lines.map((line) => /score (cp|mate) (-?\d+)/.exec(line)).findLast(Boolean);
    const worth = unit === "cp" ? Number(amount) : Number(amount) > 0 ? 10_000 : -10_000;
    return { move: fromUci(lines.at(-1)), worth };
  }

  quit(): void {
    this.#process.stdin.end("quit\n");
  }

  #send(line: string): void {
    this.#process.stdin.write(`${line}\n`);
  }
}
