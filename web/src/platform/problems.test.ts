import { expect, test } from "vitest";
import { TurnlogError } from "../../../packages/client/error.ts";
import { GameFault } from "../../../packages/referee/game-fault.ts";
import { explain } from "./problems.ts";

test("of a server's own errors, only a game's fault is shown as it came", () => {
  const { message } = new GameFault({ rules: { type: "my.game" } }, "outcome", { thrown: new Error() });
  expect(explain(new TurnlogError("internal-error", message))).toContain("`outcome` threw an error");
  expect(explain(new TurnlogError("internal-error", "Oops"))).toBe("Something went wrong. Try again.");
});

test.for([
  [2_000, "Try again soon."],
  [45_000, "Try again in 45 sec."],
  [5 * 3_600_000 + 61_000, "Try again in 5 hr 2 min."],
])("a rate limit of %d ms says: %s", ([retryAfterMs, words]) => {
  expect(explain(new TurnlogError("rate-limited", "", { retryAfterMs }))).toBe(`Too many requests. ${words}`);
});
