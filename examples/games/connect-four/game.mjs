// It has no computer player of its own, so the server's search plays it and gives the hints.
import { z } from "turnlog/games";
import { picture } from "./picture.mjs";
import { COLUMNS, ROWS, rules } from "./rules.mjs";
import { translations } from "./words.mjs";

const state = z.strictObject({
  columns: z.array(z.array(z.literal([1, 2]))).describe("Each from the bottom up: the seat of each disc."),
  last: z.int().nullable().describe("The column last played."),
  line: z.array(z.array(z.int())).nullable().describe("The winning discs, each as its column and row."),
});
const options = z.strictObject({
  first: z.literal([1, 2, "random"]).default("random").describe("Who drops first."),
});
const move = z.strictObject({
  column: z
    .int()
    .min(0)
    .max(COLUMNS - 1),
});

/** @type {import("turnlog/games").Game<z.infer<typeof options>, z.infer<typeof state>, z.infer<typeof move>>} */
export const connectFour = {
  version: 1,
  title: "Connect Four",
  description: "Take turns dropping a disc into a column. Four in a line, in any direction, win.",
  translations,
  picture,
  players: { min: 2, max: 2 },
  board: new URL("./board.mjs", import.meta.url),
  schemas: { options, state, move },
  rules,
  sides: () => ["Blue", "Red"],
  describe: (_position, { column }, _language, say) => say("column", { column: column + 1 }),
  text({ state: { columns } }, _seat, say) {
    const rows = Array.from({ length: ROWS }, (_, row) => columns.map((discs) => ".XO"[discs[row] ?? 0]));
    const lines = [...rows.reverse(), columns.map((_, column) => column + 1)];
    return [...lines.map((line) => line.join(" ")), say("key")].join("\n");
  },
};
