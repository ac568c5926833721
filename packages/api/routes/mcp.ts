import * as z from "zod";
import { route } from "../http/route.ts";

export const mcp = route({
  operationId: "mcp",
  method: "post",
  path: "/mcp",
  summary: "Let an assistant play, over the Model Context Protocol",
  description:
    "Streamable HTTP with no session, one message a request. Each tool calls the other routes with this request's headers, so their limits and keys apply. A message that breaks the protocol gets a JSON-RPC error.",
  body: z
    .looseObject({ jsonrpc: z.literal("2.0") })
    .describe("A JSON-RPC message. `tools/list` describes the tools."),
  refusals: ["not-allowed"],
  refusesOthers: true,
  // Loaded on demand, to keep the SDK out of every other cold start.
  handle: async ({ c, body }, services) => (await import("../mcp/endpoint.ts")).answerMcp(c, body, services),
});
