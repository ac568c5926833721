import { beginRemoval } from "../../follower/index.ts";
import { noSuchLeague } from "../../leagues/index.ts";
import { noSuchMatch, Refusal } from "../../match/index.ts";
import { API_HEADERS, noContent } from "../http/respond.ts";
import { type Route, route } from "../http/route.ts";
import { idOf, params } from "./league-call.ts";

const WITH_KEY = "Only on a server with an admin key, which is the bearer token.";
const ERASED = "Play stops at once, and the rest is erased in the background. A repeat is answered 204 too.";

const deleteMatch = route({
  operationId: "deleteMatch",
  method: "delete",
  path: "/matches/{id}",
  summary: "Delete a match for good",
  description: `${WITH_KEY} ${ERASED} A fixture that hadn't ended scores nothing, and its league goes on.`,
  rate: "admin",
  async handle({ id }, { core }) {
    if (!(await beginRemoval(core, id, "matches"))) throw noSuchMatch();
    return noContent();
  },
});

const deleteLeague = route({
  operationId: "deleteLeague",
  method: "delete",
  path: "/leagues/{league}",
  summary: "Delete a league for good",
  description: `${WITH_KEY} ${ERASED} No more rounds open. The fixtures so far stay, as ordinary matches.`,
  rate: "admin",
  params,
  async handle(call, { core }) {
    if (!(await beginRemoval(core, idOf(call), "leagues"))) throw noSuchLeague();
    return noContent();
  },
});

const getMetrics = route({
  operationId: "getMetrics",
  method: "get",
  path: "/metrics",
  summary: "Read this process's metrics",
  description: `${WITH_KEY} On AWS the metrics are CloudWatch's, and this answers 404.`,
  rate: "admin",
  async handle(_call, { readMetrics }) {
    if (!readMetrics) throw new Refusal("not-found", "This deployment's metrics are in CloudWatch.");
    const headers = { ...API_HEADERS, "Content-Type": "text/plain; version=0.0.4; charset=utf-8" };
    return new Response(await readMetrics(), { headers });
  },
});

export const ADMIN_ROUTES: Route[] = [deleteMatch, deleteLeague, getMetrics];
