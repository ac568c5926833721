import { expect, test } from "vitest";
import { testApi } from "../api/testing/harness.ts";
import { checkGame } from "./conformance/check-game.ts";
import { seven } from "./testing/worded.ts";

const inRules = (rules) => ({ rules: { ...seven.rules, ...rules } });
const inRussian = (ru) => ({ translations: { ru } });

test.each([
  [/title must be a string, not {"en":"A","ru":"Б"}. Other languages go in/, { title: { en: "A", ru: "Б" } }],
  [/A Game needs these fields: players/, { players: undefined }],
  [/A Game needs these fields: rules/, { rules: undefined }],
  [/description must be a string/, { description: ["A", "B"] }],
  [/version must be a whole number/, { version: "1" }],
  [/players must be a range/, { players: 2 }],
  [/schemas.move must be a zod schema/, { schemas: { ...seven.schemas, move: { type: "object" } } }],
  [/rules.apply must be a function, not missing/, inRules({ apply: undefined })],
  [/rules.next must be a function/, inRules({ next: 2 })],
  [/sides must be a function/, { sides: ["Red", "Blue"] }],
  [/text must be a function/, { text: "7" }],
  [/typing.read must be a function/, { typing: { ask: () => "" } }],
  [/sample must be a function/, { sample: { add: 1 } }],
  [/evaluate must be a function/, { evaluate: 1 }],
  [/exports must be an object/, { exports: () => "" }],
  [/exports.pgn must be a function/, { exports: { pgn: "*" } }],
  [/exports.pgn must be a function/, inRules({ exports: { pdn: () => "*", pgn: "*" } })],
  [/name in exports .* neither jsonl nor csv, not "csv"/, { exports: { csv: () => "" } }],
  [/name in exports .* not "P G"/, { exports: { "P G": () => "" } }],
  [/board must be a file URL/, { board: () => {} }],
  [/picture must be the text of an <svg>/, { picture: "cover.svg" }],
  [/openSeed must be true or false/, { openSeed: "yes" }],
  [/computer.levels.0 must be one of "easy"/, { computer: { levels: ["hard"] } }],
  [/ranking.best must be one of/, { ranking: { best: "most", table: () => "", score: () => 0 } }],
  [/name in translations must be a language tag/, { translations: { pt_br: {} } }],
  [/translations.ru must be an object/, inRussian("Семь")],
  [/translations.ru.title must be a string/, inRussian({ title: null })],
  [/translations.ru.manual must be a list/, inRussian({ manual: "Один" })],
  [/translations.ru.options.first must be an object/, inRussian({ options: { first: "Кто" } })],
  [/translations.ru.sides must be an object/, inRussian({ sides: ["Красные"] })],
  [/translations.ru.endings.seven must be an ICU message/, inRussian({ endings: { seven: "{winner" } })],
  [/translations.ru.words.n must be an ICU message/, inRussian({ words: { n: "{n, plural, one {#}" } })],
])("`checkGame` and a server both say: %s", (complaint, changes) => {
  expect(() => checkGame({ ...seven, ...changes })).toThrow(complaint);
  expect(() => testApi({ games: [{ ...seven, ...changes }] })).toThrow(complaint);
});

test("members that are unknown, null or the rules' own are left alone, and a `why` needs no words", async () => {
  const game = {
    ...seven,
    ...inRules({ sides: 6, exports: { wheat: 3 }, view: false }),
    sides: null,
    computer: false,
    author: { name: 1 },
    translations: { ru: { note: 1, title: undefined } },
  };
  checkGame(game);
  const { games } = (await testApi({ games: [game] }).get("/games?language=ru")).body;
  expect(games.at(-1)).toMatchObject({ title: "Seven", sides: false });
});

test("members found in the rules work as on the game, and keep their `this`", async () => {
  const { sides: _sides, text: _text, ...game } = seven;
  class Rules {
    #names = ["Odd", "Even"];
    exports = { log: ({ sides }) => sides.join() };
    sides() {
      return this.#names;
    }
    text() {
      return this.#names.join("/");
    }
  }
  const own = { ...game, rules: Object.assign(new Rules(), seven.rules) };
  checkGame(own);
  expect(() => checkGame({ ...game, ...inRules({ evaluate: () => "good" }) })).toThrow(
    "evaluate must give a number",
  );
  const api = testApi({ games: [own] });
  const { path } = await api.start({ type: "acme.seven" });
  expect((await api.get(`${path}?text=true`)).body).toMatchObject({
    sides: ["Odd", "Even"],
    text: "Odd/Even",
  });
  expect((await api.get(`${path}/export?format=log`)).text).toBe("Odd,Even");
});
