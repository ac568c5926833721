import { InvalidArgumentError, Option } from "commander";
import { split } from "shlex";
import { LEVELS } from "../../../games/game.ts";
import type { PlayerSpec } from "../../../players/index.ts";
import { WrongCall } from "../../failure.ts";
import { parseMoveTime } from "./terms.ts";

export const PLAYER = `a command such as "python3 bot.py", uci:ENGINE or computer:LEVEL`;

export interface UciOption {
  name: string;
  value: string;
}

export interface PlayerFlags {
  /** In milliseconds. */
  moveTime?: number;
  uciOption?: UciOption[];
}

export function parsePlayer(text: string): PlayerSpec {
  const [, prefix = "", rest = ""] = /^\s*(?:(computer|uci):)?(.*)$/is.exec(text) ?? [];
  const kind = prefix.toLowerCase();
  if (kind === "computer") {
    const level = LEVELS.find((one) => one === rest.trim().toLowerCase());
    if (level) return { kind, level };
    throw new InvalidArgumentError(`A computer's level is ${LEVELS.join(", or ")}.`);
  }
  const words = wordsOf(rest);
  if (!words[0]) throw new InvalidArgumentError(`Give ${PLAYER}.`);
  return kind === "uci" ? { kind, words, options: {} } : { kind: "command", words };
}

function wordsOf(command: string): string[] {
  try {
    // On Windows a backslash is part of a path.
    return split(process.platform === "win32" ? command.replaceAll("\\", "\\\\") : command);
  } catch {
    throw new InvalidArgumentError("The command's quotes don't pair up.");
  }
}

export function moveTimeFlag(description: string): Option {
  return new Option("--move-time <time>", description).argParser(parseMoveTime);
}

export function uciOptionFlag(description: string): Option {
  return new Option("--uci-option <name=value>", description).argParser(
    (text: string, before: UciOption[] = []) => {
      const [, name, value] = /^([^=\p{Cc}]+)=(\P{Cc}*)$/u.exec(text) ?? [];
      if (name?.trim() && value !== undefined) return [...before, { name: name.trim(), value: value.trim() }];
      throw new InvalidArgumentError(`Write it on one line as NAME=VALUE, such as "Skill Level=5".`);
    },
  );
}

/** An option is for every engine, unless its name starts with one's and a colon. */
export function withUciOptions<Named extends { name: string; spec: PlayerSpec }>(
  players: Named[],
  given: UciOption[] = [],
): Named[] {
  const engines = players.filter(({ spec }) => spec.kind === "uci");
  if (given.length > 0 && engines.length === 0)
    throw new WrongCall("--uci-option needs a player that is `uci:`.");
  const forAll = given.filter(({ name }) => !engines.some((engine) => name.startsWith(`${engine.name}:`)));
  return players.map((player) => {
    if (player.spec.kind !== "uci") return player;
    const prefix = `${player.name}:`;
    const own = given.flatMap(({ name, value }) =>
      name.startsWith(prefix) ? { name: name.slice(prefix.length).trim(), value } : [],
    );
    const options = Object.fromEntries([...forAll, ...own].map(({ name, value }) => [name, value]));
    return { ...player, spec: { ...player.spec, options } };
  });
}
