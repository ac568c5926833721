import type { Say } from "../../words/say.ts";
import type { Typing } from "../game.ts";
import { indices, letter } from "../kit/cells.ts";
import { aligned, readNumbers } from "../kit/plain-text.ts";
import type { Position } from "../rules.ts";
import {
  gaps,
  homeRows,
  type OnlyForwardMove,
  type OnlyForwardOptions,
  type OnlyForwardSetup,
  type OnlyForwardState,
  randomSetup,
} from "./rules.ts";

/** A player sits at the bottom. */
export function text(
  { state }: Position<OnlyForwardOptions, OnlyForwardState>,
  seat: number | null,
  say: Say,
): string {
  const { height, pieces } = state;
  const [own, other] = seat === 2 ? [pieces[1], pieces[0]] : pieces;
  const [mark, otherMark] = seat === 2 ? ["O", "X"] : ["X", "O"];
  const rows = indices(height).map((fromTop) =>
    own.map((row, column) => {
      if (row === height - 1 - fromTop) return mark;
      return other[column] === fromTop ? otherMark : ".";
    }),
  );
  const labels = [...rows.map(() => ""), "", say("text.column"), say("text.gap")];
  const margin = Math.max(...labels.map(({ length }) => length)) + 2;
  // A typed move counts columns from 0, and a described one gives them letters.
  const lines = aligned([...rows, own.map((_, column) => letter(column)), [...own.keys()], gaps(state)]);
  return [
    ...labels.map((label, index) => label.padEnd(margin) + lines[index]),
    say(seat ? "text.yours" : "text.watched", { mark }),
  ].join("\n");
}

export const typing: Typing<OnlyForwardOptions, OnlyForwardState, OnlyForwardMove, OnlyForwardSetup> = {
  ask: () => "Your move. Type a column and how many steps to go, like 0 2, or help.",

  read(line) {
    const [column, steps, extra] = readNumbers(line);
    return column === undefined || steps === undefined || extra !== undefined ? null : { column, steps };
  },

  write: ({ column, steps }) => `${column} ${steps}`,

  setup: {
    ask({ width, height }) {
      const example = indices(width).map((column) => column % homeRows(height));
      return (
        `Place your pieces, unseen. Type a row for each column, from 0 (your back row) to ${homeRows(height) - 1},\n` +
        `like ${example.join(" ")}, or random.`
      );
    },

    read(line, options, random) {
      if (line === "random") return randomSetup(options, random);
      const packed = options.width > 1 && /^\d+$/.test(line);
      const rows = packed ? Array.from(line, Number) : readNumbers(line);
      return rows.length > 0 ? { rows } : null;
    },
  },
};
