import * as z from "zod";
import { KINDS } from "./vocabulary.ts";

export const scoreSchema = z.object({
  name: z.string(),
  kind: z.enum(KINDS),
  score: z.int(),
  match: z.uuid(),
  date: z.iso.datetime().describe("When the match finished."),
});

export type Score = z.infer<typeof scoreSchema>;
