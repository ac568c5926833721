import type { Played } from "../played.ts";

// Chess's PGN, and the PDN that draughts made from it.

export interface Portable {
  /** The seat that plays White. */
  white: number;
  /** The seat whose points stand first in a result, and whose move opens each numbered pair. */
  leading: number;
  /** The number of the first move. */
  from: number;
  /** How to write the leading seat's win, its loss, and a tie. */
  results: readonly [won: string, lost: string, tied: string];
  /** After the seven that every game has. One with no value is left out. */
  tags: Record<string, string | undefined>;
}

export const HALF_POINTS = ["1-0", "0-1", "1/2-1/2"] as const;

const LINE = 79;

/** One game. It ends with an empty line, so that several can be joined into a file. */
export function portableGame<Options, View, Move>(
  played: Played<Options, View, Move>,
  portable: Portable,
): string {
  const { league, link, created, names, result: ended } = played;
  const result = resultOf(ended, portable);
  const tags = {
    Event: league?.title ?? "Casual game",
    Site: link || "?",
    Date: created.slice(0, 10).replaceAll("-", "."),
    Round: `${league?.round ?? "-"}`,
    White: names[portable.white - 1] ?? "?",
    Black: names[2 - portable.white] ?? "?",
    Result: result,
    ...portable.tags,
    Termination: ended?.reason === "timeout" ? "time forfeit" : undefined,
  };
  const header = Object.entries(tags).flatMap(([tag, value]) => (value ? `[${tag} "${quoted(value)}"]` : []));
  const skipped = played.opening.turn === portable.leading ? 0 : 1;
  const moves = played.moves.map(({ description }, ply) => {
    const number = portable.from + ((ply + skipped) >> 1);
    if ((ply + skipped) % 2 === 0) return `${number}. ${description}`;
    return ply === 0 ? `${number}... ${description}` : `${description}`;
  });
  return [...header, "", ...wrapped([...moves, result]), "", ""].join("\n");
}

function resultOf(result: Played["result"], { leading, results: [won, lost, tied] }: Portable): string {
  if (!result || result.reason === "cancelled") return "*";
  if (result.winner === null) return tied;
  return result.winner === leading ? won : lost;
}

function quoted(text: string): string {
  return text.replace(/[\\"]/g, "\\$&").replace(/[\p{Cc}\u2028\u2029]/gu, " ");
}

function wrapped(words: string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + word.length < LINE) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
