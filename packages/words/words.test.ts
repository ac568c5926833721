import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";
import { CATALOGS, ENGLISH, LANGUAGES, speaker, wordsFrom, wordsIn } from "./index.ts";

function valuesIn(tokens): string[] {
  return tokens.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, , cases = {}] = token;
    return [name, ...Object.values(cases).filter(Array.isArray).flatMap(valuesIn)];
  });
}

/** By section and key, the names of a message's values. A language may have no use for a count. */
function shapeOf({ games: _games, ...sections }) {
  const entries = Object.entries(sections).flatMap(([section, messages]) =>
    Object.entries(messages).map(([key, message]) => {
      const names = new Set(valuesIn(compileMessageOrThrow(message)));
      return [`${section}.${key}`, [...names].filter((name) => name !== "count").sort()];
    }),
  );
  return Object.fromEntries(entries);
}

test.for(LANGUAGES.filter((language) => language !== "en"))(
  "%s has every message, with the same values",
  (language) => {
    expect(shapeOf(CATALOGS[language])).toEqual(shapeOf(CATALOGS.en));
  },
);

test("Russian has three plural forms", () => {
  const say = wordsIn("ru").of("records");
  expect([1, 3, 11, 21].map((count) => say("asksUndo", { name: "Аня", count }).split("вернуть ")[1])).toEqual(
    ["1 ход.", "3 хода.", "11 ходов.", "21 ход."],
  );
});

test("a message that a catalog lacks is said in English", () => {
  const say = wordsFrom("de", { records: { over: "Die Partie ist aus." } }, ENGLISH).of("records");
  expect([say("over"), say("resign", { name: "Ann" })]).toEqual(["Die Partie ist aus.", "Ann resigned."]);
});

test.for(["\\u003c@channel\\x3e", "{count}", "it''s #1 $& \\", "'{"])(
  "a player's %s stays as it is",
  (text) => {
    const say = speaker("en", { said: "{count, plural, other {{text} × #}}" });
    expect(say("said", { text, count: 2 })).toBe(`${text} × 2`);
  },
);
