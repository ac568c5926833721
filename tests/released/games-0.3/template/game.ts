import { type Game, z } from "turnlog/games";
import { IN_A_ROW, MARKS, type Move, type Options, placeOf, rules, SIZE, type State } from "./rules.ts";
import { translations } from "./words.ts";

export const game: Game<Options, State, Move> = {
  rules,
  version: 1,
  title: "In a row",
  description: `Take turns marking a cell. The first to have ${IN_A_ROW} in a line wins.`,
  translations,
  players: { min: 2, max: 2 },
  schemas: {
    options: z.strictObject({ first: z.literal([1, 2, "random"]).default(1) }),
    state: z.strictObject({ cells: z.array(z.int().min(0).max(2)) }),
    move: z.strictObject({ cell: z.int().min(0) }),
  },
  board: new URL("./board.tsx", import.meta.url),
  picture: `<svg viewBox="0 0 120 90" fill="none" stroke-width="3" stroke-linecap="round">
    <path stroke="var(--edge)" d="M48 10v70m24-70v70M25 33h70M25 57h70"/>
    <path stroke="var(--seat-1)" d="m30 15 12 12m0-12L30 27m48 36 12 12m0-12L78 75"/>
    <circle stroke="var(--seat-2)" cx="60" cy="45" r="7"/>
  </svg>`,
  describe: (_position, { cell }, _language, say) => say("cell", placeOf(cell)),
  text: ({ state }) =>
    state.cells.map((seat, cell) => (MARKS[seat] || ".") + ((cell + 1) % SIZE ? " " : "\n")).join(""),
};
