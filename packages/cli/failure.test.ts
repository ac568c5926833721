import { expect, test } from "vitest";
import { bids, walk } from "../games/testing/format-2.ts";
import { StoreUnavailable } from "../log/errors.ts";
import { GameFault } from "../referee/index.ts";
import { causeOf } from "./failure.ts";
import { reportOf } from "./report.ts";

const thrown = new TypeError("The ace of spades.");

test("a report has what a game threw, but of a private game only where", () => {
  const [open, hidden] = [walk, bids].map((game) => reportOf(new GameFault(game, "apply", { thrown })));
  expect(open).toMatch(/`apply` threw.*\nTypeError: The ace of spades.\n +at .*failure.test.ts:\d+/);
  expect(hidden).toMatch(/`apply` threw.*\nIts message is withheld.*\n +at .*failure.test.ts:\d+/);
  expect(hidden).not.toContain("ace of spades");
});

test("a bug's report has its stack and its cause, and a store's trouble is one line", () => {
  expect(reportOf(new Error("Bug", { cause: thrown }))).toMatch(/^Error: Bug\n +at .*\nTypeError: The ace/s);
  expect(reportOf(new StoreUnavailable("Down.", { cause: thrown }))).toBe("Down.");
});

test("an error that quotes a user's text can't steer the terminal", () => {
  const text = "Ann\u001b[2J\u202e\r";
  expect(causeOf(new Error(text))).toBe("Ann\ufffd[2J\ufffd ");
  for (const error of [text, new Error(text, { cause: text }), new StoreUnavailable(text)])
    expect(reportOf(error).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});
