import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { malformedMessage } from "../words/say.ts";
import { builtInGames } from "./list.ts";

function undescribed(schema) {
  const fields = Object.entries(schema.properties ?? {});
  return [
    ...fields.flatMap(([name, field]) => (field.description ? [] : [name])),
    ...(schema.anyOf ?? []).flatMap(undescribed),
  ];
}

describe.each(builtInGames.map((game) => [game.rules.type, game]))("%s", (_, { schemas }) => {
  test.each(Object.keys(schemas))("describes every field of its %s, both as sent and as stored", (name) => {
    for (const io of ["input", "output"])
      expect(undescribed(z.toJSONSchema(schemas[name], { io }))).toEqual([]);
  });

  test.each(["options", "move"])("gives examples of its %s that parse, and parse again unchanged", (name) => {
    const { examples } = z.toJSONSchema(schemas[name], { io: "input" });
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) {
      const parsed = schemas[name].parse(example);
      expect(parsed).toMatchObject(example);
      expect(schemas[name].parse(parsed)).toEqual(parsed);
    }
  });
});

test("every folder with a game and its words is listed, in a fixed order", () => {
  const files = readdirSync(new URL(".", import.meta.url), { recursive: true });
  const folders = files.flatMap((file) => /^([^/\\]+).words\.json$/.exec(file)?.[1] ?? []);
  const types = builtInGames.map(({ rules }) => rules.type);
  expect(types.toSorted()).toEqual(folders.sort());
  expect(types.slice(0, 6)).toEqual(["chess", "draughts", "only-forward", "nim", "2048", "nineteen"]);
});

describe.each(builtInGames)("$title", ({ translations, board }) => {
  const { en, ...others } = translations;

  test.each(Object.keys(others))("has all its words in %s too", (language) => {
    const own = translations[language];
    expect(Object.keys(own)).toEqual(expect.arrayContaining([...Object.keys(en), "description"]));
    for (const part of ["words", "endings"])
      expect(Object.keys(own[part] ?? {})).toEqual(Object.keys(en[part] ?? {}));
  });

  test("has only well-formed messages", () => {
    const messages = Object.values(translations).flatMap(({ summary, score, words, endings }) =>
      Object.values({ summary, score, ...words, ...endings }),
    );
    expect(messages.filter((message) => message && malformedMessage(message))).toEqual([]);
  });

  describe("the bundle of its board", () => {
    const sources = () =>
      Object.keys(
        buildSync({
          entryPoints: [fileURLToPath(board)],
          outdir: "unused",
          write: false,
          bundle: true,
          metafile: true,
        }).metafile.inputs,
      );

    test("has no library but Preact and chess.js, and nothing of the site, the catalogs or the computer", () => {
      const foreign =
        /node_modules\/(?!(preact|chess\.js)\/)|^web\/|\/words[/.]|\/(computer|schemas|game)\.ts/;
      expect(sources().filter((source) => foreign.test(source))).toEqual([]);
    });

    test("says only words that the game or the kit has", () => {
      const { board: shared } = JSON.parse(
        readFileSync(new URL("../words/en.json", import.meta.url), "utf8"),
      );
      const keys = sources().flatMap((source) =>
        Array.from(readFileSync(source, "utf8").matchAll(/\bsay\("([^"]+)"/g), ([, key]) => key),
      );
      expect(keys.length).toBeGreaterThan(0);
      expect(keys.filter((key) => !(key in en.words || key in shared))).toEqual([]);
    });
  });
});
