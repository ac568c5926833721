import type { ToolAnnotations } from "@modelcontextprotocol/server";
import * as z from "zod";
import { type GameInfo, type MatchView, SEATS, type SeatLink } from "../../match/index.ts";
import { typeSchema } from "../routes/schemas.ts";
import { type Api, readLink } from "./api.ts";
import { afterCommand, command, join, makeMove, read, USUAL_NAME } from "./playing.ts";
import { refuseSecrets } from "./secrets.ts";
import { tell, toldSchema } from "./telling.ts";

interface Tool<Input extends z.ZodObject = z.ZodObject> {
  description: string;
  inputSchema: Input;
  outputSchema: z.ZodObject;
  annotations: ToolAnnotations;
  run(api: Api, input: z.output<Input>): Promise<{ text: string }>;
}

function tool<Input extends z.ZodObject>(definition: Tool<Input>): Tool {
  return definition;
}

const READS = { readOnlyHint: true };
const ADDS = { destructiveHint: false };

const seatLink = z.string().describe("Your seat's private link, as the last answer gave it.");
const name = z.string().nullish().describe("What the others see you as.");
const wait = z.coerce
  .number()
  .min(0)
  .nullish()
  .describe("Seconds to wait for your turn. The server may answer sooner.");
const object = z.record(z.string(), z.unknown());

export const TOOLS: Record<string, Tool> = {
  list_games: tool({
    description: "List the games that this server has, with their rules and options.",
    inputSchema: z.object({}),
    outputSchema: z.object({
      games: z.array(z.object({ type: z.string(), title: z.string() })),
      text: z.string(),
    }),
    annotations: READS,
    async run(api) {
      const { games } = await api.send<{ games: GameInfo[] }>("/games");
      return {
        games: games.map(({ type, title }) => ({ type, title })),
        text: games.map(gameInWords).join("\n\n"),
      };
    },
  }),

  new_match: tool({
    description: "Start a match and take a seat in it. Give your user the invitations, to open or pass on.",
    inputSchema: z.object({
      type: typeSchema.describe("From list_games."),
      options: object.nullish().describe("The game's options."),
      seats: z
        .array(z.enum(SEATS))
        .nullish()
        .describe(
          'One for each player, where "me" is you. By default the game\'s fewest: "me", then "invite".',
        ),
      name,
    }),
    outputSchema: toldSchema.extend({
      invitations: z.array(z.string()).describe("A link for each seat to fill."),
    }),
    annotations: ADDS,
    async run(api, input) {
      refuseSecrets(JSON.stringify(input));
      const body = { ...input, name: input.name ?? USUAL_NAME, kind: "bot" };
      const { match, seats } = await api.send<{ match: MatchView; seats: SeatLink[] }>("/matches", body);
      const own = seats.find(({ token }) => token);
      const others = seats.flatMap((seat) => (seat !== own && seat.link ? { ...seat, link: seat.link } : []));
      const lines = others.map(
        ({ player, token, link }) =>
          `${token ? "Your other seat," : "Invitation for"} Player ${player}: ${link}`,
      );
      const link = { server: api.origin, id: match.id, ...(own?.token && { token: own.token }) };
      const invitations = others.flatMap(({ token, link }) => (token ? [] : link));
      return {
        ...(await afterCommand(api, link, match, ["The match is made.", ...lines], { withRules: true })),
        invitations,
      };
    },
  }),

  join_match: tool({
    description:
      "Take the seat that an invitation offers, or an open one. The answer has the link to use from then on.",
    inputSchema: z.object({ link: z.string().describe("The whole link, with the part after #."), name }),
    outputSchema: toldSchema,
    annotations: ADDS,
    run: (api, { link, name }) => join(api, readLink(link), name ?? undefined),
  }),

  read_match: tool({
    description: "See the board, the last moves and messages, and your legal moves.",
    inputSchema: z.object({
      link: z.string().describe("Your seat's private link. Any other link to the match only watches."),
      wait,
    }),
    outputSchema: toldSchema,
    annotations: READS,
    async run(api, input) {
      const link = readLink(input.link);
      const match = await read(api, link, link.invite ? 0 : (input.wait ?? 0));
      // Whoever waits has been here before.
      return tell(api, link, match, [], !input.wait && match.ply < match.seats.length);
    },
  }),

  make_move: tool({
    description: "Make a move, or hand in your hidden setup when one is asked for.",
    inputSchema: z.object({
      link: seatLink,
      move: z
        .union([z.string(), z.number(), object])
        .describe("One of the listed words, or the game's JSON."),
      after: z
        .int()
        .nullish()
        .describe("From the answer that you chose by, so that a repeated call plays no second move."),
      wait,
    }),
    outputSchema: toldSchema,
    annotations: ADDS,
    run: (api, { link, move, after, wait }) =>
      makeMove(api, readLink(link), typeof move === "number" ? `${move}` : move, {
        after: after ?? undefined,
        wait: wait ?? 0,
      }),
  }),

  say: tool({
    description: "Send a message. Anyone who watches the match can read it, for good.",
    inputSchema: z.object({ link: seatLink, text: z.string() }),
    outputSchema: toldSchema,
    annotations: ADDS,
    async run(api, input) {
      const link = readLink(input.link);
      refuseSecrets(input.text, link);
      return command(api, link, "/messages", { text: input.text }, "Your message is sent.");
    },
  }),

  resign: tool({
    description: "Give up the match. Before play opens, this cancels it.",
    inputSchema: z.object({ link: seatLink }),
    outputSchema: toldSchema,
    annotations: { destructiveHint: true },
    run: (api, { link }) => command(api, readLink(link), "/resign", {}, "You have given up your seat."),
  }),
};

function gameInWords({ type, title, rules, players: { min, max }, levels, options }: GameInfo): string {
  return [
    `${title} (type "${type}"), for ${min === max ? min : `${min} to ${max}`}: ${rules}`,
    `Computer seats: ${levels.map((level) => `computer:${level}`).join(", ") || "none"}.`,
    `Options: ${JSON.stringify(options.properties ?? {})}`,
  ].join("\n");
}
