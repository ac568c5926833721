import * as z from "zod";
import { tagOf } from "../../games/wording.ts";
import type { MatchView } from "../../match/index.ts";
import { type Reading, type Snapshot, viewOf } from "../../referee/index.ts";
import { type Call, prefersMinimal } from "../http/route.ts";
import type { Services } from "../http/services.ts";

/** The query of every route whose answer holds a game's own words. */
export const wordedQuery = z.object({
  language: z
    .string()
    .optional()
    .describe("Of the game's own words, such as `ru`. By default, and if the game lacks it, English."),
});

export type WordedCall = Call<unknown, z.output<typeof wordedQuery> & { text?: boolean | undefined }>;

export function readingOf({ query: { language, text } }: WordedCall, { core }: Services): Reading {
  return { language: (language && tagOf(language)) || undefined, text, onFault: core.onError };
}

/** The `match` in a command's answer. */
export function matchFor(
  call: WordedCall,
  services: Services,
  snapshot: Snapshot,
  player: number | null,
): MatchView | undefined {
  return prefersMinimal(call.c) ? undefined : viewOf(snapshot, player, readingOf(call, services));
}
