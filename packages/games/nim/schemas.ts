import * as z from "zod";
import type { Flaw } from "../game.ts";
import { across, firstField } from "../helpers/fields.ts";
import { allEmpty } from "../helpers/heaps.ts";
import { onDemand } from "../helpers/on-demand.ts";
import type { NimOptions } from "./rules.ts";

const heaps = z.array(z.int().min(0).max(99)).min(1).max(10);

function findFlaw(options: NimOptions): Flaw | null {
  return allEmpty(options.heaps) ? { path: "heaps", message: "At least one heap needs a stone." } : null;
}

export const nimSchemas = onDemand({
  options: () =>
    z
      .strictObject({
        heaps: heaps.default([3, 4, 5]).describe("The stones in each heap. Not all may be empty."),
        first: firstField(2, 1),
        misere: z.boolean().default(false).describe("Whether taking the last stone loses."),
      })
      .check(across(findFlaw))
      .meta({ examples: [{ heaps: [1, 3, 5, 7], misere: true }] }),
  move: () =>
    z
      .strictObject({
        heap: z.int().min(0).describe("The heap to take from, counted from 0."),
        take: z.int().min(1).describe("How many stones to take."),
      })
      .meta({ examples: [{ heap: 0, take: 2 }] }),
  state: () => z.strictObject({ heaps: heaps.describe("The stones left in each heap.") }),
});
