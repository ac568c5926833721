import type { ToolAnnotations } from "@modelcontextprotocol/server";
import * as z from "zod";
import {
  type Code,
  type GameInfo,
  lastChangeFor,
  type MatchLink,
  type MatchView,
  owedBy,
  Refusal,
  SEATS,
  type SeatLink,
} from "../../match/index.ts";
import { typeSchema } from "../routes/schemas.ts";
import { type Api, readLink } from "./api.ts";
import { askForMove, askForSetup, moveBody, setupBody } from "./moves.ts";
import { refuseSecrets } from "./secrets.ts";
import { knownOf, type Told, tell, toldSchema } from "./telling.ts";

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
const MISTAKES: Code[] = ["illegal-move", "illegal-setup", "invalid-request"];
const USUAL_NAME = "Assistant";

const seatLink = z.string().describe("Your seat's private link, as the last answer gave it.");
const name = z.string().nullish().describe("What the others see you as.");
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
        ...(await afterCommand(api, link, match, ["The match is made.", ...lines], true)),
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
    async run(api, input) {
      const link = readLink(input.link);
      if (link.token) return tell(api, link, await read(api, link), [], true);
      refuseSecrets(input.name ?? undefined, link);
      const body = { name: input.name ?? USUAL_NAME, kind: "bot", invite: link.invite };
      const { token, match } = await api.inMatch<{ token: string; match: MatchView }>(link, "/join", body);
      return afterCommand(api, { ...link, token }, match, ["You have joined."], true);
    },
  }),

  read_match: tool({
    description: "See the board, the last moves and messages, and your legal moves.",
    inputSchema: z.object({
      link: z.string().describe("Your seat's private link. Any other link to the match only watches."),
      wait: z.coerce
        .number()
        .min(0)
        .nullish()
        .describe("Seconds to wait for your turn. The server may answer sooner."),
    }),
    outputSchema: toldSchema,
    annotations: READS,
    async run(api, input) {
      const link = readLink(input.link);
      return tell(api, link, await read(api, link, link.invite ? 0 : (input.wait ?? 0)), []);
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
    }),
    outputSchema: toldSchema,
    annotations: ADDS,
    run: (api, { link, move, after }) =>
      makeMove(api, readLink(link), typeof move === "number" ? `${move}` : move, after),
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

function read(api: Api, link: MatchLink, wait = 0): Promise<MatchView> {
  return api.inMatch(link, `?text=true&wait=${wait}`);
}

async function makeMove(
  api: Api,
  link: MatchLink,
  given: string | object,
  after?: number | null,
): Promise<Told> {
  refuseSecrets(JSON.stringify(given), link);
  const match = await read(api, link);
  const [known, own] = [knownOf(api, match), match.you?.player];
  if (!own) throw noSeat();
  const owed = owedBy(match, known);
  if (!owed || (after ?? match.last) < lastChangeFor(match, own)) {
    const why = match.result
      ? "The match is over"
      : owed
        ? "The match has moved on since that answer"
        : "It isn't your turn";
    throw new Refusal("stale", (await tell(api, link, match, [`${why}, so nothing was played.`])).text);
  }
  try {
    if (owed === "setup")
      return await command(api, link, "/prepare", setupBody(given, match, known), "Your setup is in.");
    return await command(
      api,
      link,
      "/moves",
      { ...moveBody(given, match, known), after: match.last },
      "Your move is made.",
    );
  } catch (error) {
    if (!(error instanceof Refusal && MISTAKES.includes(error.code))) throw error;
    throw new Refusal(
      error.code,
      `${error.message}\n${(owed === "setup" ? askForSetup : askForMove)(match, known)}`,
    );
  }
}

async function command(api: Api, link: MatchLink, path: string, body: object, done: string): Promise<Told> {
  const { match } = await api.inMatch<{ match: MatchView }>(link, path, body).catch((error: unknown) => {
    throw error instanceof Refusal && error.code === "token-required" ? noSeat() : error;
  });
  return afterCommand(api, link, match, [done]);
}

/** Only a read draws the board. The command is stored, so its answer stands in if that fails. */
async function afterCommand(
  api: Api,
  link: MatchLink,
  answered: MatchView,
  lines: string[],
  withRules?: boolean,
): Promise<Told> {
  return tell(api, link, await read(api, link).catch(() => answered), lines, withRules);
}

function noSeat(): Refusal {
  return new Refusal(
    "token-required",
    "That link holds no seat. Use the one that join_match or new_match gave you.",
  );
}
