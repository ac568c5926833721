import * as z from "zod";
import type { Game } from "../game.ts";
import { shuffled } from "../helpers/chance.ts";

// Small games that between them use every member of format 2. Released samples hold their matches, so their rules
// mustn't change.

const stillIn = ({ gone }) => gone.flatMap((isGone, index) => (isGone ? [] : [index + 1]));

function ranked(scores, gone) {
  const worth = scores.map((score, index) => (gone[index] ? -1 : score));
  const places = worth.map((own) => 1 + worth.filter((other) => other > own).length);
  const best = places.filter((place) => place === 1).length;
  return { winner: best === 1 ? places.indexOf(1) + 1 : null, scores, places };
}

const numbers = z.array(z.int());

/**
 * Each seat holds three cards of a shuffled deck, and all bid one at once, face down. The highest bid scores a die.
 * With `bonus`, each has first chosen a secret number that is added to its bids.
 */
export const bids: Game = {
  version: 1,
  title: "Bids",
  description: "Bid a card in secret. The highest wins the round.",
  players: { min: 1, max: 4 },
  schemas: {
    options: z.strictObject({ bonus: z.boolean().default(false) }),
    setup: z.strictObject({ bonus: z.int().min(0).max(9) }),
    move: z.union([z.strictObject({ bid: z.int() }), z.strictObject({ knock: z.literal(true) })]),
    draw: z.strictObject({ die: z.int() }),
    state: z.strictObject({
      hands: z.array(numbers),
      bonuses: numbers,
      bids: z.array(z.int().nullable()),
      knocked: numbers,
      scores: numbers,
      gone: z.array(z.boolean()),
    }),
    view: z.strictObject({ hand: numbers.nullable(), held: numbers, knocked: numbers, scores: numbers }),
  },
  rules: {
    type: "acme.bids",
    reveal: ({ bonus }) => (bonus ? "finish" : null),
    open({ players, setups }, random) {
      const deck = shuffled(
        Array.from({ length: 50 }, (_, index) => 7100 + index),
        random,
      );
      const each = (value) => Array.from({ length: players }, (_, index) => value(index));
      return {
        hands: each((index) => deck.slice(3 * index, 3 * index + 3)),
        bonuses: each((index) => setups[index]?.bonus ?? 0),
        bids: each(() => null),
        knocked: [],
        scores: each(() => 0),
        gone: each(() => false),
      };
    },
    view: ({ state: { hands, knocked, scores } }, seat) => ({
      hand: seat && hands[seat - 1],
      held: hands.map((hand) => hand.length),
      knocked,
      scores,
    }),
    active: ({ state }) => stillIn(state).filter((seat) => state.bids[seat - 1] === null),
    // Each seat may knock once, in the open, and is still to bid after it.
    moves: ({ state, turn }) => [
      ...state.hands[turn - 1].map((bid) => ({ bid })),
      ...(state.knocked.includes(turn) ? [] : [{ knock: true }]),
    ],
    illegalMove: ({ state, turn }, { bid, knock }) =>
      (knock ? !state.knocked.includes(turn) : state.hands[turn - 1].includes(bid)) ? null : "You can't.",
    conceals: (_, move) => "bid" in move,
    draw: (_position, _move, random) => ({ die: random(6) + 1 }),
    apply({ state, turn }, { bid, knock }, draw) {
      if (knock) return { ...state, knocked: [...state.knocked, turn] };
      const hand = state.hands[turn - 1].filter((card) => card !== bid);
      return scored(
        { ...state, hands: state.hands.with(turn - 1, hand), bids: state.bids.with(turn - 1, bid) },
        draw.die,
      );
    },
    leave: ({ state }, seat) => scored({ ...state, gone: state.gone.with(seat - 1, true) }, 1),
    outcome({ state, players }) {
      const seats = stillIn(state);
      const isOver =
        seats.every((seat) => state.hands[seat - 1].length === 0) || (players > 1 && seats.length === 1);
      return isOver ? ranked(state.scores, state.gone) : null;
    },
  },
  describe: (_, { bid }) => (bid ? `Bid ${bid}` : "Knock"),
};

function scored(state, points) {
  const seats = stillIn(state);
  if (seats.some((seat) => state.bids[seat - 1] === null)) return state;
  const worth = (seat) => state.bids[seat - 1] + state.bonuses[seat - 1];
  const best = seats.toSorted((a, b) => worth(b) - worth(a))[0] - 1;
  return {
    ...state,
    bids: state.bids.map(() => null),
    scores: state.scores.with(best, state.scores[best] + points),
  };
}

/** In turn, walk one step or roll a die, up to 12. Nothing is hidden, and the others play on if a seat leaves. */
export const walk: Game = {
  version: 1,
  title: "Walk",
  description: "First to 12.",
  players: { min: 2, max: 4 },
  schemas: {
    options: z.strictObject({ first: z.literal([1, 2, "random"]).default(1) }),
    move: z.strictObject({ roll: z.boolean() }),
    draw: z.strictObject({ steps: z.int().min(1).max(6) }),
    state: z.strictObject({ steps: numbers, gone: z.array(z.boolean()) }),
  },
  rules: {
    type: "acme.walk",
    open: ({ players }) => ({ steps: Array(players).fill(0), gone: Array(players).fill(false) }),
    moves: () => [{ roll: false }, { roll: true }],
    illegalMove: () => null,
    draw: (_, { roll }, random) => ({ steps: roll ? random(6) + 1 : 1 }),
    apply: ({ state, turn }, _, draw) => ({
      ...state,
      steps: state.steps.with(turn - 1, state.steps[turn - 1] + (draw?.steps ?? 0)),
    }),
    leave: ({ state }, seat) => ({ ...state, gone: state.gone.with(seat - 1, true) }),
    outcome: ({ state }) =>
      Math.max(...state.steps) >= 12 || stillIn(state).length === 1 ? ranked(state.steps, state.gone) : null,
  },
};

/** Everyone taps whenever they like, in the open, until there have been `taps`. */
export const taps: Game = {
  version: 1,
  title: "Taps",
  description: "Tap more than the others.",
  players: { min: 2, max: 3 },
  schemas: {
    options: z.strictObject({ taps: z.int().default(9) }),
    move: z.strictObject({ by: z.int() }),
    state: z.strictObject({ taps: numbers }),
  },
  rules: {
    type: "acme.taps",
    open: ({ players }) => ({ taps: Array(players).fill(0) }),
    active: ({ state }) => state.taps.map((_, index) => index + 1),
    moves: ({ turn }) => [{ by: turn }],
    illegalMove: ({ turn }, { by }) => (by === turn ? null : "Tap for yourself."),
    apply: ({ state, turn }) => ({ taps: state.taps.with(turn - 1, state.taps[turn - 1] + 1) }),
    outcome: ({ state, options }) =>
      state.taps.reduce((sum, count) => sum + count) >= options.taps ? ranked(state.taps, []) : null,
  },
};

export const FORMAT_2_GAMES = [bids, walk, taps];
