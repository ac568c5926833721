import { afterEach, expect, test } from "vitest";
import { language, plural } from "./i18n.ts";
import { preferredLanguage } from "./language.ts";
import { formatCountdown } from "./time.ts";

afterEach(() => {
  language.value = "en";
});

test("the first language that the site speaks wins, and English stands in for the rest", () => {
  const lists = [["ru-RU", "en"], ["de", "ru"], ["en-GB", "ru"], ["rup"], []];
  expect(lists.map(preferredLanguage)).toEqual(["ru", "ru", "en", "en", "en"]);
});

test("Russian has three plural forms", () => {
  language.value = "ru";
  expect([1, 3, 11, 21].map((count) => plural(count, "ход", "хода", "ходов"))).toEqual([
    "1 ход",
    "3 хода",
    "11 ходов",
    "21 ход",
  ]);
});

test("a countdown shows seconds only in its last hour, and stops at zero", () => {
  const seconds = [-5, 0.2, 65, 3_599, 3_660, 86_400, 180_000];
  expect(seconds.map((left) => formatCountdown(left * 1000))).toEqual([
    "0:00",
    "0:01",
    "1:05",
    "59:59",
    "1 hr 1 min",
    "1 day",
    "2 days 2 hr",
  ]);
});
