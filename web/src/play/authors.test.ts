import { expect, test } from "vitest";
import { formerAuthors } from "./authors.ts";

const log = (...records) =>
  records.map(([status, player, payload = {}], index) => ({ number: index + 1, status, player, payload }));

test("a message stays with whoever wrote it when the seat changes hands, and not when its holder returns", () => {
  const records = log(
    ["join", 2, { name: "Boris" }],
    ["message", 2],
    ["vacate", 2],
    ["join", 2, { name: "Chen" }],
    ["message", 2],
    ["message", 1],
    ["reseat", 2, { by: "host" }],
    ["reseat", 2, { by: "invitation", name: "Dana", handedOver: true }],
    ["message", 2],
    ["reseat", 2, { by: "host" }],
    ["reseat", 2, { by: "invitation" }],
  );
  expect(Object.fromEntries(formerAuthors(records))).toEqual({ 2: "Boris", 5: "Chen" });
  expect([...formerAuthors(records.slice(1, 4))]).toEqual([[2, undefined]]);
});
