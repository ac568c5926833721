import { InvalidArgumentError } from "commander";
import { parseJson, parseObject, SEATS, type Seat } from "../../../match/index.ts";
import { collectList } from "../../options.ts";

export type Options = Record<string, unknown>;

const SECONDS_IN: Record<string, number> = { "": 1, s: 1, m: 60, h: 3_600, d: 86_400 };
const DURATION = /^(\d*\.?\d+) ?(ms|s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)?$/i;

/** `size=5`, `heaps=1,3,5`, `misere` for `misere=true`, or a whole JSON object. */
export function collectOption(text: string, before: Options = {}): Options {
  const whole = parseObject(text);
  if (whole) return { ...before, ...whole };
  const [, name, value] = /^([\p{L}\p{N}_-]+)(?:=(.*))?$/su.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Write an option as NAME=VALUE, or all as one JSON object.");
  return { ...before, [name]: value === undefined ? true : parseValue(value) };
}

/** `heaps=7` is a list of one. Only the game's schema can tell. */
export function withLists(
  options: Options,
  schema: { properties?: Record<string, { type?: string }> },
): Options {
  const listed = Object.entries(options).map(([name, value]) => {
    const wantsList = schema.properties?.[name]?.type === "array" && !Array.isArray(value);
    return [name, wantsList ? [value] : value];
  });
  return Object.fromEntries(listed);
}

export function parseSeats(text: string): Seat[] {
  return collectList(text.toLowerCase()).map((word) => {
    const seat = SEATS.find((seat) => seat === word || seat === `computer:${word}`);
    if (seat) return seat;
    throw new InvalidArgumentError("A seat is me, invite, open, easy, medium or expert, as in me,expert.");
  });
}

/** In seconds. */
export function parseDuration(text: string): number {
  const seconds = secondsIn(text);
  if (seconds >= 1) return Math.round(seconds);
  throw new InvalidArgumentError("Give a time such as 30s, 5m, 12h or 3d.");
}

/** In milliseconds. */
export function parseMoveTime(text: string): number {
  const seconds = secondsIn(text);
  if (seconds >= 0.001 && seconds <= 86_400) return Math.round(seconds * 1000);
  throw new InvalidArgumentError("Give a time from 1ms to 1d, such as 100ms, 2s or 1m.");
}

function secondsIn(text: string): number {
  const [, amount, unit = ""] = DURATION.exec(text.trim().toLowerCase()) ?? [];
  return Number(amount) * (unit === "ms" ? 0.001 : (SECONDS_IN[unit.charAt(0)] ?? 1));
}

function parseValue(text: string): unknown {
  return parseJson(text) ?? (text.includes(",") ? parseJson(`[${text}]`) : undefined) ?? text;
}
