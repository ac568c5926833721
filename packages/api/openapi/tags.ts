import { rolesOf } from "../authority.ts";
import type { Route } from "../http/route.ts";

const ADMIN = { name: "Administration", description: "For whoever runs the server, with its admin key." };

const GROUPS = [
  {
    name: "Leagues",
    description: "Rounds of matches between entrants, and their table.",
    paths: /\/leagues\b/,
  },
  {
    name: "Profiles",
    description: "One key for all of a person's or a bot's matches.",
    paths: /^\/(profiles|me|sign-ins)\b/,
  },
  {
    name: "Matches",
    description: "Create a match, read it and follow its log.",
    paths: /^\/matches(\/\{id\}(\/events|\/export|\/history|\/positions.*)?)?$/,
  },
  {
    name: "Seats",
    description: "Take a seat, replace its link, and play again.",
    paths: /\/(invitation|join|computer|reset|rematch)$/,
  },
  { name: "Plans", description: "Replies that are played for you.", paths: /\/plan$/ },
  {
    name: "Commands",
    description: "Each adds one record to the log, on behalf of a seat.",
    paths: /^\/matches\/\{id\}\/(?!subscriptions|score)/,
  },
  {
    name: "Notifications",
    description: "Be told of a turn by a webhook, a chat message, a browser push or mail.",
    paths: /\/subscriptions|^\/mail\//,
  },
  {
    name: "Lists",
    description: "Matches with an open seat, and high scores.",
    paths: /^\/(lobby|scores)|\/score$/,
  },
  { name: "Agents", description: "The Model Context Protocol, for assistants.", paths: /^\/mcp$/ },
  { name: "Server", description: "Its games, limits and health.", paths: /^/ },
];

export const TAGS = [...GROUPS, ADMIN].map(({ name, description }) => ({ name, description }));

/** The first group that takes the route's path. */
export function tagOf(route: Route): string {
  if (rolesOf(route).includes("admin")) return ADMIN.name;
  return GROUPS.find(({ paths }) => paths.test(route.path))?.name ?? "";
}
