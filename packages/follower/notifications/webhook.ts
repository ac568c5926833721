import * as z from "zod";
import type { Match } from "../../match/index.ts";
import { count, deadlineOf, resultSchema, seatNumber } from "../../match/index.ts";
import type { News } from "./notices.ts";
import type { Reminder } from "./turns.ts";
import { challengerIn, nameAt } from "./wording.ts";

export const webhookSchema = z
  .object({
    type: z.enum([
      "match.turn",
      "match.finished",
      "match.message",
      "match.undo-request",
      "match.rematch",
      "match.tie-offer",
      "match.reminder",
      "match.challenge",
      "match.displaced",
    ]),
    timestamp: z.iso
      .datetime()
      .describe("The date of the record that brought it about, or when a reminder fell due."),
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
        .describe("Who sent the message or the challenge, or asked for the undo, the tie or the rematch."),
      text: z.string().optional().describe("Of a message, as its sender wrote it."),
      rematch: z.uuid().optional().describe("Of a rematch: the new match."),
    }),
  })
  .meta({ id: "Webhook" });

export const leagueWebhookSchema = z
  .object({
    type: z.enum(["league.displaced", "league.entered", "league.withdrawn"]),
    timestamp: z.iso.datetime().describe("The date of the record that brought it about."),
    data: z.object({
      id: z.uuid().describe("The league."),
      link: z.url().describe("Shows the league. It holds no token."),
      entrant: z.int().describe("The profile's entrant, which was handed over, entered or withdrawn."),
    }),
  })
  .meta({ id: "LeagueWebhook" });

export type LeagueWebhook = z.infer<typeof leagueWebhookSchema>;

export function webhookBody(
  notice: News | Reminder,
  match: Match,
  link: string,
): z.infer<typeof webhookSchema> {
  const { id, type: game, last, result } = match;
  const { type, player } = notice;
  const deadline = type === "turn" || type === "reminder" ? deadlineOf(match, player) : match.deadline;
  const data = { id, game, link, last, deadline, result, player };
  if (notice.type === "reminder")
    return { type: "match.reminder", timestamp: new Date(notice.at).toISOString(), data };
  return {
    type: `match.${type}`,
    timestamp: notice.record.date,
    data: { ...data, ...particulars(notice, match) },
  };
}

function particulars({ type, record }: News, match: Match): Partial<z.infer<typeof webhookSchema>["data"]> {
  const player = type === "challenge" ? challengerIn(match) : record.player;
  if (type === "turn" || type === "finished" || type === "displaced" || !player) return {};
  return {
    from: { player, name: nameAt(match, player) ?? "" },
    ...(record.status === "message" && { text: record.payload.text }),
    ...(record.status === "rematch" && { rematch: record.payload.match }),
  };
}
