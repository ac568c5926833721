// Hands of cards and a hidden deck. The others play on if a seat leaves, and everyone gets a place.
import { shuffled, z } from "turnlog/games";
import { picture } from "./picture.mjs";
import { translations } from "./words.mjs";

const SUITS = /** @type {const} */ (["♠", "♥", "♦", "♣"]);
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

const [card, suit] = [z.enum(DECK), z.enum(SUITS)];
const known = {
  top: card,
  suit: suit.describe("The suit to follow."),
  drew: z.boolean().describe("Whether the seat to move has drawn."),
  gone: z.array(z.int()).describe("The seats that have left, in that order."),
};
const state = z.strictObject({
  ...known,
  hands: z.array(z.array(card)),
  stock: z.array(card),
  pile: z.array(card),
});
const view = z.strictObject({
  ...known,
  hand: z.array(card).nullable(),
  held: z.array(z.int()),
  stock: z.int(),
});
const move = z.union([
  z.strictObject({ card, suit: suit.optional().describe("With an eight, the suit that it calls for.") }),
  z.strictObject({ action: z.enum(["draw", "pass"]) }),
]);
const draw = z.strictObject({ stock: z.array(card) }).partial();
const options = z.strictObject({
  first: z
    .union([z.int().min(1).max(5), z.literal("random")])
    .default("random")
    .describe("Who plays first."),
});

/** @typedef {z.infer<typeof state>} State */
/** @typedef {z.infer<typeof move>} Move */
/** @typedef {(typeof SUITS)[number]} Suit */

/** @type {(card: string) => string} */
const rankOf = (card) => card.slice(0, -1);
/** @type {(card: string) => Suit} */
const suitOf = (card) => /** @type {Suit} */ (card.at(-1));
/** @type {(card: string) => number} What it costs to be left holding it. */
const pointsOf = (card) => (rankOf(card) === "8" ? 50 : Math.min(10, RANKS.indexOf(rankOf(card)) + 1));

/** @type {(position: { state: State, turn: number }) => Move[]} */
function movesOf({ state: { hands, top, suit, drew, stock, pile }, turn }) {
  const plays = hands[turn - 1].flatMap((card) => {
    if (rankOf(card) === "8") return SUITS.map((suit) => /** @type {Move} */ ({ card, suit }));
    return suitOf(card) === suit || rankOf(card) === rankOf(top) ? [{ card }] : [];
  });
  if (!drew && stock.length + pile.length > 0) return [...plays, { action: "draw" }];
  return drew || plays.length === 0 ? [...plays, { action: "pass" }] : plays;
}

/** @type {import("turnlog/games").Game<z.infer<typeof options>, State, Move, {}, z.infer<typeof draw>, z.infer<typeof view>>} */
export const crazyEights = {
  version: 1,
  title: "Crazy Eights",
  description:
    "Play a card that matches the top one's suit or rank. An eight goes on anything, and calls a suit. You may draw one card, and then play or pass. The first with no cards wins, and the others rank by the points left in their hands.",
  translations,
  picture,
  players: { min: 2, max: 5 },
  board: new URL("./board.mjs", import.meta.url),
  schemas: { options, state, view, move, draw },
  describe(_position, move, _language, say) {
    if ("action" in move) return say(move.action);
    const card = say("card", { rank: rankOf(move.card), suit: suitOf(move.card) });
    return move.suit ? say("calling", { card, suit: move.suit }) : card;
  },
  text({ state: { top, suit, stock, held, gone, hand } }, _seat, say) {
    const shown = (/** @type {string} */ card) => say("card", { rank: rankOf(card), suit: suitOf(card) });
    const seats = held.map(
      (count, index) =>
        `${say("seat", { seat: index + 1 })}: ${gone.includes(index + 1) ? say("gone") : say("held", { count })}`,
    );
    const own = hand ? [`${say("hand")}: ${hand.map(shown).join(" ")}`] : [];
    return [...seats, say("table", { top: shown(top), suit, stock }), ...own].join("\n");
  },

  rules: {
    type: "example.crazy-eights",
    open({ players }, random) {
      const stock = shuffled(DECK, random);
      const hands = Array.from({ length: players }, () => stock.splice(0, players === 2 ? 7 : 5));
      const [top] = stock.splice(
        stock.findIndex((card) => rankOf(card) !== "8"),
        1,
      );
      return { hands, stock, pile: [], top, suit: suitOf(top), drew: false, gone: [] };
    },
    view: ({ state: { hands, stock, top, suit, drew, gone } }, seat) => ({
      top,
      suit,
      drew,
      gone,
      hand: seat ? hands[seat - 1] : null,
      held: hands.map((hand) => hand.length),
      stock: stock.length,
    }),
    moves: movesOf,
    illegalMove(position, move) {
      const text = (/** @type {Move} */ one) => ("action" in one ? one.action : one.card + (one.suit ?? ""));
      if (movesOf(position).some((legal) => text(legal) === text(move))) return null;
      if ("action" in move) return `You can't ${move.action} now.`;
      if (!position.state.hands[position.turn - 1].includes(move.card)) return "You don't hold that card.";
      return "Follow the suit or the rank, or play an eight and call a suit.";
    },
    // When the stock has run out, the played cards are shuffled into a new one.
    draw: ({ state }, move, random) =>
      "action" in move && move.action === "draw" && state.stock.length === 0
        ? { stock: shuffled(state.pile, random) }
        : {},
    apply({ state, turn }, move, draw) {
      const hand = state.hands[turn - 1];
      if ("card" in move) {
        const hands = state.hands.with(
          turn - 1,
          hand.filter((card) => card !== move.card),
        );
        const suit = move.suit ?? suitOf(move.card);
        return { ...state, hands, pile: [...state.pile, state.top], top: move.card, suit, drew: false };
      }
      if (move.action === "pass") return { ...state, drew: false };
      const [card, ...stock] = draw?.stock ?? state.stock;
      const hands = state.hands.with(turn - 1, [...hand, card]);
      return { ...state, hands, stock, pile: draw?.stock ? [] : state.pile, drew: true };
    },
    next: ({ state, turn, players }) => (state.drew ? turn : (turn % players) + 1),
    leave: ({ state, turn }, seat) => ({
      ...state,
      hands: state.hands.with(seat - 1, []),
      pile: [...state.pile, ...state.hands[seat - 1]],
      drew: state.drew && seat !== turn,
      gone: [...state.gone, seat],
    }),
    outcome({ state: { hands, gone }, players }) {
      // Those who left come last, and the first to leave last of all.
      const costs = hands.map((hand, index) =>
        gone.includes(index + 1)
          ? 1000 - gone.indexOf(index + 1)
          : hand.reduce((sum, card) => sum + pointsOf(card), 0),
      );
      if (!costs.includes(0) && gone.length < players - 1) return null;
      const places = costs.map((cost) => 1 + costs.filter((other) => other < cost).length);
      return { winner: places.indexOf(1) + 1, places, ...(costs.includes(0) && { why: "out" }) };
    },
  },

  // It keeps its eights, sheds dear cards, and steers towards its longest suit.
  computer: {
    levels: ["easy", "medium"],
    move({ state: { hand } }, { level, moves = [], random }) {
      const plays = moves.filter((move) => "card" in move);
      if (plays.length === 0) return { move: moves[0] };
      if (level === "easy") return { move: plays[random(plays.length)] };
      const worth = (/** @type {(typeof plays)[0]} */ { card, suit = suitOf(card) }) =>
        10 * (hand ?? []).filter((held) => held !== card && suitOf(held) === suit).length +
        (rankOf(card) === "8" ? -999 : pointsOf(card));
      return { move: plays.toSorted((a, b) => worth(b) - worth(a))[0] };
    },
  },
};
