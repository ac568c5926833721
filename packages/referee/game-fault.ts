import type { Game } from "../games/game.ts";
import { LONGEST_DESCRIPTION } from "../games/limits.ts";
import { SIDES, TEXT, WHY } from "../games/outputs.ts";
import { MAX_ENTRY_BYTES } from "../log/record.ts";
import { LIMITS } from "../match/index.ts";

const VIEW_KIB = LIMITS.viewBytes / 1024;
const OUTCOME =
  "`{winner, scores?, places?}`, where `winner` is a seat from 1 or null, `scores` are finite numbers and `places` count from 1";
const STATE = `a JSON state that \`schemas.state\` accepts, of at most ${MAX_ENTRY_BYTES / 1000} KB, or ${VIEW_KIB} KiB if every record carries it`;

/** What each part of a game must give. */
const OWED_BY = {
  "schemas.options": "a JSON object",
  "schemas.move": "a JSON object that it accepts again unchanged",
  reveal: '"finish" or null in a private game',
  open: STATE,
  apply: STATE,
  leave: STATE,
  moves: "null or a list of JSON objects, of at most 4 MiB",
  draw: "a JSON object that `schemas.draw` accepts",
  next: "a seat from 1",
  active: "a list of seats from 1, with at least one still playing unless the game has ended",
  view: `a JSON object that \`schemas.view\` accepts, of at most ${VIEW_KIB} KiB`,
  conceals: "true or false",
  illegalMove: "a sentence or null",
  illegalSetup: "a sentence or null",
  illegalOptions: "`{path, message}` or null",
  rejectsDeal: "true or false",
  describe: `a string of at most ${LONGEST_DESCRIPTION} characters`,
  sides: SIDES,
  text: TEXT,
  sample: "a legal move wherever `moves` gives null",
  evaluate: "a number",
  unsettled: "true or false",
  tidy: "a move",
  outcome: `null or ${OUTCOME}, and whose \`why\`, if it has one, is ${WHY}`,
  standing: OUTCOME,
  timeoutTie: `null or ${WHY}`,
  "computer.move": "`{move}` with a legal move",
  "computer.setup": "a legal setup",
};

type Writer = `exports.${string}`;

export type Method = keyof typeof OWED_BY | Writer;

const isWriter = (method: Method): method is Writer => method.startsWith("exports.");

/** By an error, what a private game threw. It is kept off the error, where any logger would find it. */
const withheld = new WeakMap<object, unknown>();

type Trouble = { thrown: unknown } | "unrepeatable";

/** A game threw, or gave something that can't be stored. The message quotes no value, so a caller may see it. */
export class GameFault extends Error {
  override name = "GameFault";
  /** The method and what it did wrong. */
  readonly flaw: string;

  constructor({ rules }: Game, method: Method, trouble?: Trouble) {
    let what = trouble ? "threw an error" : `must give ${isWriter(method) ? "a string" : OWED_BY[method]}`;
    if (trouble === "unrepeatable") what = "must give the same answer to the same arguments, and change none";
    const flaw = `\`${method}\` ${what}`;
    const onlyReads = method === "text" || isWriter(method);
    super(`The game "${rules.type}" has a bug: ${flaw}.${onlyReads ? "" : " That step wasn't stored."}`);
    this.flaw = flaw;
    if (typeof trouble !== "object") return;
    this.cause = rules.view ? whereOnly(trouble.thrown) : trouble.thrown;
    if (rules.view) withheld.set(this, trouble.thrown);
  }
}

/** Gives another error the cause of a fault, withheld just as far. */
export function passCause(fault: GameFault, to: Error): void {
  to.cause = fault.cause;
  if (withheld.has(fault)) withheld.set(to, withheld.get(fault));
}

/** The error, with all that a private game threw as its cause. For its author's eyes, never for real play. */
export function disclosed(error: unknown): unknown {
  if (error instanceof Error && withheld.has(error)) error.cause = withheld.get(error);
  return error;
}

/** The words of a private game's error could name a card, so the server's log gets only where it was thrown. */
function whereOnly(thrown: unknown): string {
  const { stack = "", message = "" } = thrown instanceof Error ? thrown : {};
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/^ +at .*$/gm) ?? [];
  return [
    "Its message is withheld, as the game is private. `--watch` and `checkGame` show it.",
    ...frames,
  ].join("\n");
}
