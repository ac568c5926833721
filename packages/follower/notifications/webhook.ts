import * as z from "zod";
import type { Match } from "../../match/index.ts";
import { count, resultSchema, seatNumber } from "../../match/index.ts";
import type { News } from "./notices.ts";
import { nameAt } from "./wording.ts";

export const webhookSchema = z
  .object({
    type: z.enum(["match.turn", "match.finished", "match.message", "match.undo-request", "match.rematch"]),
    timestamp: z.iso.datetime().describe("The date of the record that brought it about."),
    data: z.object({
      id: z.uuid().describe("The match."),
      game: z.string().describe("The match's `type`."),
      link: z.url().describe("Watches the match. It holds no token."),
      last: count.describe("The newest record's number when this was sent."),
      deadline: z.iso.datetime().nullable(),
      result: resultSchema.nullable(),
      player: count.describe("The seat addressed. 0 is the host."),
      from: z
        .object({ player: seatNumber, name: z.string() })
        .optional()
        .describe("Who sent the message, or asked for the undo or the rematch."),
      text: z.string().optional().describe("Of a message, as its sender wrote it."),
      rematch: z.uuid().optional().describe("Of a rematch: the new match."),
    }),
  })
  .meta({ id: "Webhook" });

export function webhookBody(
  news: News,
  match: Match,
  player: number,
  link: string,
): z.infer<typeof webhookSchema> {
  const { id, type: game, last, deadline, result } = match;
  const data = { id, game, link, last, deadline, result, player, ...particulars(news, match) };
  return { type: `match.${news.type}`, timestamp: news.record.date, data };
}

function particulars({ type, record }: News, match: Match): Partial<z.infer<typeof webhookSchema>["data"]> {
  if (type === "turn" || type === "finished") return {};
  return {
    from: { player: record.player, name: nameAt(match, record.player) ?? "" },
    ...(record.status === "message" && { text: record.payload.text }),
    ...(record.status === "rematch" && { rematch: record.payload.match }),
  };
}
