// Rock-paper-scissors as it is, and in format 1 with nothing hidden.
import { rockPaperScissors as game } from "../../examples/games/index.mjs";

const { view: _view, active: _active, conceals: _conceals, ...open } = game.rules;

export const games = [
  { ...game, rules: { ...game.rules, type: "bench.private" } },
  { ...game, schemas: { ...game.schemas, view: undefined }, rules: { ...open, type: "bench.public" } },
];
