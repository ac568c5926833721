// A line for each built-in game. Its module exports the game, and nothing else but types.

export * from "./2048/game.ts";
export * from "./chess/game.ts";
export * from "./draughts/game.ts";
export * from "./nim/game.ts";
export * from "./nineteen/game.ts";
export * from "./only-forward/game.ts";
