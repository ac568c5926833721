import * as z from "zod";
import { falseSecrecy, type Game } from "../game.ts";
import { builtInGames } from "../list.ts";
import { illegalOwnType } from "../own-type.ts";
import { BrokenPromise, identity, insist, insistFits, probe, show } from "./probe.ts";

const MAX_SEATS = 99;

export function isWhole(value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

/** What can be checked without playing. */
export function checkDefinition(game: Game): void {
  const { rules, version, players, schemas } = game;
  const why = builtInGames.includes(game) ? null : (illegalOwnType(rules.type) ?? falseSecrecy(game));
  if (why) throw new BrokenPromise(why);
  insist(isWhole(version, 1), `version must be a whole number from 1, not ${version}.`);
  insist(
    isWhole(players.min, 1) && isWhole(players.max, players.min, MAX_SEATS),
    `players must be a range within 1 to ${MAX_SEATS}, not ${show(players)}.`,
  );
  if (game.board !== undefined) checkBoard(game.board);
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
