import { freeformGame } from "../../games/freeform/game.ts";
import type { Game } from "../../games/game.ts";
import { Refusal } from "../../match/index.ts";

/** Stands in for a game that isn't loaded, so that a finished match can be folded. It knows no position. */
export function absentGame(type: string, version: number, title = type): Game {
  const { freeform: _freeform, rules, ...game } = freeformGame(type);
  const absent = { ...game, rules: { ...rules, reveal: () => null }, version, title, absent: true };
  return absent;
}

export function isAbsent(game: Game): boolean {
  return "absent" in game;
}

export function versionName(type: string, version: number): string {
  return `${type} version ${version}`;
}

/** This process lacks the game of a match. */
export class GameAbsent extends Refusal {
  readonly game: string;

  constructor({ type, version }: { type: string; version: number }) {
    const detail = `This server hasn't loaded version ${version} of the game "${type}". The match's events can still be read.`;
    super("game-unavailable", detail);
    this.game = versionName(type, version);
  }
}
