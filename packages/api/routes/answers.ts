import * as z from "zod";
import { matchSchema, recordSchema, seatLinkSchema, seatNumber } from "../../match/index.ts";

const matchUnlessMinimal = matchSchema.optional().describe("Left out with `Prefer: return=minimal`.");

export const commandAnswer = z.object({ event: recordSchema, match: matchUnlessMinimal });

export const createdAnswer = z.object({
  match: matchUnlessMinimal,
  seats: z.array(seatLinkSchema),
  host: z
    .string()
    .describe("The creator's token: it can reissue an invitation, give time, and cancel before play opens."),
});

export const seatedAnswer = z.object({
  player: seatNumber,
  token: z.string().describe("Holds the seat. Keep it secret."),
  link: z.url().describe("Resumes the seat in a browser."),
  match: matchUnlessMinimal,
});

export const moveAnswer = commandAnswer.extend({
  events: z.array(recordSchema).describe("The records since `event`, up to a page."),
});
