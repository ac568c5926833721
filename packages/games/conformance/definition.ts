import * as z from "zod";
import type { Game } from "../game.ts";
import { builtInGames } from "../list.ts";
import { isWhole, malformedMember, whyUnloadable } from "../malformed.ts";
import { BrokenPromise, identity, insist, insistFits, probe, show } from "./probe.ts";

/** What can be checked without playing. */
export function checkDefinition(game: Game): void {
  const why = builtInGames.includes(game) ? malformedMember(game) : whyUnloadable(game);
  if (why) throw new BrokenPromise(why);
  const { board, schemas } = game;
  if (board) checkBoard(board);
  for (const [name, schema] of Object.entries(schemas)) {
    try {
      if (schema) z.toJSONSchema(schema, { io: "input" });
    } catch (cause) {
      throw new BrokenPromise(`schemas.${name} must convert to JSON Schema, but gave ${cause}.`, { cause });
    }
  }
}

function checkBoard(board: URL | string): void {
  const address = String(board);
  // A built-in board, as the build inlines it.
  if (address.startsWith("data:text/javascript;base64,")) return;
  insist(
    address.startsWith("file:"),
    `board must be a file URL, such as new URL("./board.js", import.meta.url), not ${show(address)}.`,
  );
  // Asked for only here, so that a browser can still load the rest.
  const { existsSync } = process.getBuiltinModule("node:fs");
  insist(existsSync(new URL(address)), `board must be a file that exists, and ${address} doesn't.`);
}

/** The options with their defaults filled in. */
export function checkOptions(game: Game, sent: object, players: number): object {
  const { min, max } = game.players;
  insist(isWhole(players, min, max), `The check needs ${min} to ${max} players, not ${players}.`);
  const parse = (given: object): object => insistFits("The options", game.schemas.options, given);
  const options = probe("schemas.options", sent, parse);
  insist(
    identity(parse(options)) === identity(options),
    "schemas.options must leave its own output unchanged: a rematch parses it again.",
  );
  const flaw = probe("illegalOptions", options, (given) => game.illegalOptions?.(given, players) ?? null);
  insist(!flaw, `The check needs options that suit its players, but ${flaw?.path}: ${flaw?.message}`);
  const table = probe("ranking.table", options, (given) => game.ranking?.table(given) ?? null);
  insist(
    table === null || /^[ -~]{0,60}$/.test(table),
    `ranking.table must give at most 60 ASCII characters, not ${show(table)}.`,
  );
  return options;
}
