import { leagueWebhookSchema, webhookSchema } from "../../follower/index.ts";
import { LEAGUE_WEBHOOK, WEBHOOK } from "./examples.ts";
import { register, type Schemas } from "./json-schema.ts";
import type { Operation, Parameter } from "./types.ts";

const HEADERS = {
  "webhook-id": "The same for every try at one notification.",
  "webhook-timestamp": "When this try was sent, in seconds since 1970.",
  "webhook-signature": "`v1,` and the HMAC-SHA-256 of the id, the timestamp and the body, joined by dots.",
};

export function webhookOperations(named: Schemas): Record<"match" | "league", { post: Operation }> {
  const match = webhookOperation(named);
  const schema = register("LeagueWebhook", leagueWebhookSchema, named);
  const league = {
    ...match,
    operationId: "receiveLeagueWebhook",
    summary: "Receive a league's webhook",
    requestBody: { required: true, content: { "application/json": { schema, example: LEAGUE_WEBHOOK } } },
  };
  return { match: { post: match }, league: { post: league } };
}

function webhookOperation(named: Schemas): Operation {
  const parameters = Object.entries(HEADERS).map(
    ([name, description]): Parameter => ({
      name,
      in: "header",
      required: true,
      description,
      schema: { type: "string" },
    }),
  );
  const content = {
    "application/json": { schema: register("Webhook", webhookSchema, named), example: WEBHOOK },
  };
  return {
    operationId: "receiveWebhook",
    tags: ["Notifications"],
    summary: "Receive a webhook",
    description:
      "The server sends this to a subscribed URL. It follows Standard Webhooks, signed with the subscription's `secret`.",
    security: [],
    parameters,
    requestBody: { required: true, content },
    responses: { "2XX": { description: "Received." }, 410: { description: "Ends the subscription." } },
  };
}
