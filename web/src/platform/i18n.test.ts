import { expect, test } from "vitest";
import { preferredLanguage } from "./language.ts";
import { formatCountdown } from "./time.ts";

test("the first language that the site speaks wins, and English stands in for the rest", () => {
  const lists = [["ru-RU", "en"], ["de", "ru"], ["en-GB", "ru"], ["rup"], []];
  expect(lists.map(preferredLanguage)).toEqual(["ru", "ru", "en", "en", "en"]);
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
