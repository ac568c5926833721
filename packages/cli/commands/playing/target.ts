import { MATCH_ID, type MatchLink, parseLink } from "../../../match/index.ts";
import { Failure } from "../../failure.ts";
import { LOCAL_SERVER } from "./flags.ts";

/** The match that a link or a bare id names. `server` overrides a link's own address. */
export function readTarget(text: string, server?: string): MatchLink {
  const [id = ""] = text.trim().split("#");
  const link = parseLink(MATCH_ID.test(id) ? `${LOCAL_SERVER}/m/${text.trim()}` : text);
  if (link) return { ...link, server: server ?? link.server };
  throw new Failure(`That isn't a link to a match, or its id. A link looks like ${LOCAL_SERVER}/m/<id>.`);
}
