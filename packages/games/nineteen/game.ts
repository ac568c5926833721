import type { Game } from "../game.ts";
import { counted } from "../helpers/wording.ts";
import { nineteenComputer } from "./computer.ts";
import { isDeadEnd } from "./dead-end.ts";
import { describeMove } from "./describe.ts";
import { picture } from "./picture.ts";
import { type NineteenMove, type NineteenOptions, type NineteenState, nineteenRules } from "./rules.ts";
import { MAX_SEATS, nineteenSchemas } from "./schemas.ts";
import { text, typing } from "./terminal.ts";
import translations from "./words.json" with { type: "json" };

export type { NineteenMove, NineteenOptions, NineteenState };

export const nineteen: Game<NineteenOptions, NineteenState, NineteenMove> & { rules: { type: "nineteen" } } =
  {
    rules: nineteenRules,
    version: 1,
    title: "Nineteen",
    description:
      "Cross out two numbers that are equal or add up to the sum (10 by default), if only crossed cells lie between them " +
      "in their column or in reading order. When stuck, append a copy of every live number. Alone, clear the board to win. " +
      "With rivals, score the numbers you cross out until the board is clear or no pair is left after the second append.",
    players: { min: 1, max: MAX_SEATS },
    schemas: nineteenSchemas,
    computer: nineteenComputer,
    translations,
    picture,
    board: new URL("./board/index.tsx", import.meta.url),
    describe: ({ state }, move, _language, say) => describeMove(state, move, say),
    text,
    typing,

    // A given position is the caller's choice, and no seed changes it.
    rejectsDeal: (position) => !position.options.cells && isDeadEnd(position),

    illegalOptions({ scores }, players) {
      if (!scores || scores.length === players) return null;
      const message = `Give one score for each seat: the match has ${counted(players, "seat")}, not ${scores.length}.`;
      return { path: "scores", message };
    },

    ranking: {
      best: "lowest",
      usual: [{ level: "easy" }, { level: "medium" }, { level: "hard" }, { deal: "classic" }],
      table({ width, level, sum, append, deal, cells }) {
        // The level plays no part in the classic deal.
        return cells
          ? null
          : `${deal === "classic" ? deal : level},width=${width},sum=${sum},append=${append}`;
      },
      // On a clear board, every written cell was half of a pair.
      score: ({ players, state }, { winner }) =>
        players === 1 && winner === 1 ? state.cells.length / 2 : null,
    },
  };
