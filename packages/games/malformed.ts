import { malformedMessage } from "../words/say.ts";
import { type Computer, falseSecrecy, type Game, LEVELS, type Ranking, type Typing } from "./game.ts";
import { normalized } from "./members.ts";
import { illegalOwnType } from "./own-type.ts";
import type { Rules } from "./rules.ts";
import type { OptionWords, Translation } from "./translation.ts";
import { tagOf } from "./wording.ts";

// The shape of every member of a game, for `checkGame` and a server alike. A member that isn't named is left alone.

const MAX_SEATS = 99;
const SHOWN_CHARACTERS = 80;
const FILE_EXTENSION = /^(?!(jsonl|csv)$)[a-z][a-z0-9-]{0,15}$/;

/** Says what is wrong with a value, starting with its path. */
type Check = (value: unknown, path: string) => string | null;

export function isWhole(value: unknown, min: number, max = Number.MAX_SAFE_INTEGER): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function shown(value: unknown): string {
  if (typeof value === "function") return "a function";
  try {
    const text = JSON.stringify(value) ?? "missing";
    return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
  } catch {
    return `this ${typeof value}`;
  }
}

function must(what: string, holds: (value: unknown) => boolean): Check {
  return (value, path) => (holds(value) ? null : `${path} must be ${what}, not ${shown(value)}.`);
}

function firstOf<Item>(
  items: readonly Item[],
  check: (item: Item, index: number) => string | null,
): string | null {
  return items.reduce<string | null>((found, item, index) => found ?? check(item, index), null);
}

const object = must("an object", isObject);

/** For a member that is only ever read as `member?.`, and so may also be null. */
function optional(check: Check): Check {
  return (value, path) => (value === undefined || value === null ? null : check(value, path));
}

/** For a member that is only ever tested for truth, as in `view: hidden && view`. */
function orFalse(check: Check): Check {
  return (value, path) => (value === false ? null : check(value, path));
}

/** Typed by an interface, so that a member added there must be added here to compile. */
function fields<Shape>(checks: Record<keyof Shape & string, Check>): Check {
  return (value, path) =>
    isObject(value)
      ? firstOf(Object.entries<Check>(checks), ([name, check]) =>
          check(value[name], path ? `${path}.${name}` : name),
        )
      : object(value, path);
}

/** Each member may be left out, but one that is there replaces English, so it can't be null. */
function someFields<Shape>(checks: Record<keyof Shape & string, Check>): Check {
  const known = new Map(Object.entries<Check>(checks));
  return (value, path) =>
    isObject(value)
      ? firstOf(Object.entries(value), ([name, member]) =>
          member === undefined ? null : (known.get(name)?.(member, `${path}.${name}`) ?? null),
        )
      : object(value, path);
}

function byName(check: Check, checkName: Check = () => null): Check {
  return (value, path) =>
    isObject(value)
      ? firstOf(
          Object.entries(value),
          ([name, member]) => checkName(name, `Each name in ${path}`) ?? check(member, `${path}.${name}`),
        )
      : object(value, path);
}

function listOf(check: Check): Check {
  return (value, path) =>
    Array.isArray(value)
      ? firstOf(value, (item, index) => check(item, `${path}.${index}`))
      : `${path} must be a list, not ${shown(value)}.`;
}

function oneOf(choices: readonly unknown[]): Check {
  return must(`one of ${choices.map(shown).join(", ")}`, (value) => choices.includes(value));
}

const string = must("a string", (value) => typeof value === "string");
const flag = optional(must("true or false", (value) => typeof value === "boolean"));
const method = must("a function", (value) => typeof value === "function");
const mayBeMethod = optional(method);
const schema = must("a zod schema", (value) => isObject(value) && typeof value.safeParse === "function");

const message: Check = (value, path) => {
  if (typeof value !== "string") return string(value, path);
  const why = malformedMessage(value);
  return why && `${path} must be an ICU message, but doesn't parse: ${why}`;
};
const messages = byName(message);

/** The commonest slip is to give one of these by language. */
const english: Check = (value, path) => {
  const why = string(value, path);
  return why && isObject(value) ? `${why} Other languages go in \`translations\`.` : why;
};

const labels = byName(someFields<OptionWords>({ title: string, description: string, values: messages }));

const translation = someFields<Translation>({
  title: string,
  description: string,
  pitch: string,
  manual: listOf(string),
  caption: string,
  options: labels,
  fields: labels,
  defaults: object,
  summary: message,
  sides: messages,
  endings: messages,
  ranking: string,
  score: message,
  words: messages,
});

const rules = fields<Rules>({
  type: string,
  reveal: mayBeMethod,
  illegalSetup: mayBeMethod,
  open: method,
  moves: method,
  illegalMove: method,
  draw: mayBeMethod,
  apply: method,
  next: mayBeMethod,
  outcome: method,
  standing: mayBeMethod,
  timeoutTie: mayBeMethod,
  view: orFalse(mayBeMethod),
  conceals: mayBeMethod,
  active: mayBeMethod,
  leave: orFalse(mayBeMethod),
});

const members = fields<Game>({
  rules,
  version: must("a whole number from 1", (value) => isWhole(value, 1)),
  title: english,
  description: optional(english),
  players: must(
    `a range within 1 to ${MAX_SEATS}`,
    (value) => isObject(value) && isWhole(value.min, 1) && isWhole(value.max, Number(value.min), MAX_SEATS),
  ),
  schemas: fields<Game["schemas"]>({
    options: schema,
    move: schema,
    state: schema,
    setup: optional(schema),
    draw: optional(schema),
    view: optional(schema),
  }),
  illegalOptions: mayBeMethod,
  rejectsDeal: mayBeMethod,
  tidy: mayBeMethod,
  describe: orFalse(mayBeMethod),
  translations: optional(
    byName(
      translation,
      must('a language tag such as "ru" or "pt-BR"', (tag) => tagOf(String(tag)) === tag),
    ),
  ),
  sides: mayBeMethod,
  text: mayBeMethod,
  typing: optional(
    fields<Typing>({
      ask: method,
      read: method,
      write: mayBeMethod,
      reword: mayBeMethod,
      deadEnd: mayBeMethod,
      setup: optional(fields<NonNullable<Typing["setup"]>>({ ask: method, read: method })),
    }),
  ),
  sample: mayBeMethod,
  evaluate: mayBeMethod,
  unsettled: mayBeMethod,
  exports: optional(
    byName(
      method,
      must("up to 16 small letters, digits and hyphens, and neither jsonl nor csv", (name) =>
        FILE_EXTENSION.test(String(name)),
      ),
    ),
  ),
  board: optional(must("a file URL", (value) => typeof value === "string" || value instanceof URL)),
  picture: optional(
    must("the text of an <svg>", (value) => typeof value === "string" && /<svg[\s>]/.test(value)),
  ),
  openSeed: flag,
  computer: orFalse(
    optional(
      fields<Computer>({ move: mayBeMethod, levels: optional(listOf(oneOf(LEVELS))), setup: mayBeMethod }),
    ),
  ),
  ranking: optional(
    fields<Ranking>({
      best: optional(oneOf(["highest", "lowest"])),
      usual: optional(listOf(object)),
      table: method,
      score: method,
    }),
  ),
  freeform: flag,
});

/** The first member of a game that has the wrong shape, in a sentence that names it. Null if there is none. */
export function malformedMember(game: Game): string | null {
  const missing = (["rules", "version", "title", "players", "schemas"] as const).filter(
    (name) => game?.[name] === undefined || game[name] === null || game[name] === "",
  );
  return missing.length > 0
    ? `A Game needs these fields: ${missing.join(", ")}.`
    : members(normalized(game), "");
}

/** Why a game that isn't built in can't be loaded, or null if it can. */
export function whyUnloadable(game: Game): string | null {
  return malformedMember(game) ?? illegalOwnType(game.rules.type) ?? falseSecrecy(game);
}
