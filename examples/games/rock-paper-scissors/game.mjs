// Both seats move at once, and each move is sealed until the other is in.
import { z } from "turnlog/games";
import { picture } from "./picture.mjs";
import { translations } from "./words.mjs";

const HANDS = /** @type {const} */ (["rock", "paper", "scissors"]);
const hand = z.enum(HANDS);
const known = { wins: z.array(z.int()), rounds: z.array(z.array(hand)) };
const state = z.object({ ...known, chosen: z.array(hand.nullable()) });
const view = z.object({ ...known, mine: hand.nullable() });
const move = z.strictObject({ hand });

/** @type {import("turnlog/games").Game<{}, z.infer<typeof state>, z.infer<typeof move>, {}, {}, z.infer<typeof view>>} */
export const rockPaperScissors = {
  version: 1,
  title: "Rock-paper-scissors",
  description:
    "Choose in secret. Rock blunts scissors, scissors cut paper, paper wraps rock. First to three wins.",
  translations,
  picture,
  players: { min: 2, max: 2 },
  board: new URL("./board.mjs", import.meta.url),
  schemas: { options: z.strictObject({}), state, view, move },
  describe: (_position, { hand }, _language, say) => say(hand),
  text({ state: { wins, rounds, mine } }, _seat, say) {
    const last = rounds.at(-1)?.map((hand) => say(hand));
    const lines = [
      say("score", { one: wins[0], two: wins[1] }),
      last && `${say("lastRound")}: ${last.join(" – ")}`,
      mine && say("mine", { hand: say(mine) }),
    ];
    return lines.filter(Boolean).join("\n");
  },
  rules: {
    type: "example.rock-paper-scissors",
    open: () => ({ wins: [0, 0], rounds: [], chosen: [null, null] }),
    view: ({ state: { chosen, ...seen } }, seat) => ({ ...seen, mine: seat ? chosen[seat - 1] : null }),
    active: ({ state }) => [1, 2].filter((seat) => !state.chosen[seat - 1]),
    conceals: () => true,
    moves: () => HANDS.map((hand) => ({ hand })),
    illegalMove: () => null,
    apply({ state, turn }, { hand }) {
      const [one, two] = state.chosen.with(turn - 1, hand);
      if (!one || !two) return { ...state, chosen: [one, two] };
      const winner = (HANDS.indexOf(one) - HANDS.indexOf(two) + 3) % 3;
      const wins = state.wins.map((won, index) => (index + 1 === winner ? won + 1 : won));
      return { wins, rounds: [...state.rounds.slice(-7), [one, two]], chosen: [null, null] };
    },
    outcome: ({ state: { wins } }) =>
      wins.includes(3) ? { winner: wins.indexOf(3) + 1, scores: wins, why: "three" } : null,
  },
};
