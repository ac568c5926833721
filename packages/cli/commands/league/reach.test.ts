import { expect, test } from "vitest";
import { findEntrant } from "./reach.ts";

const entrants = ["Ann", "003", "2048", "1", "Ann Lee"].map((name, index) => ({ entrant: index + 1, name }));

test.each([
  ["ann", 1],
  ["lee", 5],
  ["003", 2],
  ["2048", 3],
  ["1", 1],
  [" 4", 4],
])("%j is entrant %i", (text, entrant) => expect(findEntrant({ entrants }, text)).toBe(entrant));
