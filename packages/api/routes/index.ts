import * as z from "zod";
import { eventsPageSchema, matchSchema } from "../../match/index.ts";
import type { Catalog } from "../../referee/index.ts";
import { API_ROOT, type Route, route } from "../http/route.ts";
import { getHealth, getServer } from "./about.ts";
import { ADMIN_ROUTES } from "./admin.ts";
import { moveAnswer } from "./answers.ts";
import {
  answerUndo,
  extend,
  hint,
  label,
  moveBatch,
  prepare,
  resign,
  sendMessage,
  tie,
  undo,
} from "./commands.ts";
import { exportMatch } from "./export.ts";
import { getBoard, listGames } from "./games.ts";
import { LEAGUE_ENTRANT_ROUTES } from "./league-entrants.ts";
import { LEAGUE_HOSTING_ROUTES } from "./league-hosting.ts";
import { LEAGUE_TERMS_ROUTES } from "./league-terms.ts";
import { LEAGUE_ROUTES } from "./leagues.ts";
import { getLobby, getScore, getScores } from "./lists.ts";
import { MAIL_ROUTES } from "./mail.ts";
import { mcp } from "./mcp.ts";
import { move } from "./move.ts";
import { getHistory, getPosition } from "./past.ts";
import { getPlan, setPlan } from "./plans.ts";
import { PROFILE_ROUTES } from "./profiles.ts";
import { getEvents, getMatch } from "./reading.ts";
import {
  create,
  declineRematch,
  getInvitation,
  join,
  rematch,
  resetHost,
  resetSeat,
  seatComputer,
} from "./seats.ts";
import { SIGN_IN_ROUTES } from "./sign-ins.ts";
import { PROFILE_SUBSCRIPTION_ROUTES, SEAT_SUBSCRIPTION_ROUTES } from "./subscriptions.ts";

/** Making one takes as long as hundreds of moves, and anyone may ask. */
const documents = new WeakMap<Catalog, object>();

const getOpenApi = route({
  operationId: "getOpenApi",
  method: "get",
  path: "/openapi.json",
  summary: "Read this API's OpenAPI 3.1 document",
  answer: z.record(z.string(), z.unknown()),
  async handle({ c }, { core, originOf }) {
    // Loaded on demand, to keep its code out of a Lambda's cold start.
    const { openApiDocument } = await import("../openapi/document.ts");
    const document = documents.get(core.catalog) ?? openApiDocument(ROUTES, core.catalog, "");
    documents.set(core.catalog, document);
    return { answer: { ...document, servers: [{ url: originOf(c) + API_ROOT }] } };
  },
});

/** The routes that poll and move get their answers' schemas only here, since a Lambda loads those three by themselves. */
export const ROUTES: Route[] = [
  listGames,
  getBoard,
  create,
  { ...getMatch, answer: matchSchema },
  { ...getEvents, answer: eventsPageSchema },
  getPosition,
  getHistory,
  exportMatch,
  getInvitation,
  join,
  prepare,
  { ...move, answer: moveAnswer },
  moveBatch,
  setPlan,
  getPlan,
  resign,
  undo,
  answerUndo,
  tie,
  extend,
  hint,
  sendMessage,
  label,
  rematch,
  declineRematch,
  seatComputer,
  resetSeat,
  resetHost,
  ...SEAT_SUBSCRIPTION_ROUTES,
  ...PROFILE_ROUTES,
  ...PROFILE_SUBSCRIPTION_ROUTES,
  ...MAIL_ROUTES,
  ...SIGN_IN_ROUTES,
  ...LEAGUE_TERMS_ROUTES,
  ...LEAGUE_HOSTING_ROUTES,
  ...LEAGUE_ENTRANT_ROUTES,
  ...LEAGUE_ROUTES,
  ...ADMIN_ROUTES,
  getLobby,
  getScores,
  getScore,
  mcp,
  getServer,
  getHealth,
  getOpenApi,
];
