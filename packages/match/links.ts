/** What a link to a match holds. Its secret, if any, stays in the fragment and so out of server logs. */
export interface MatchLink {
  /** The site's address, with no slash at the end. */
  server: string;
  id: string;
  token?: string;
  invite?: string;
  host?: string;
}

const GUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
const SECRET = /(?:#|%23)(seat|invite|host)(?:=|%3D)(\w+)/i;

export const MATCH_ID = new RegExp(`^${GUID}$`, "i");

export function makeLink({ server, id, token, invite, host }: MatchLink): string {
  const secret = token ? `#seat=${token}` : invite ? `#invite=${invite}` : host ? `#host=${host}` : "";
  return `${server}/m/${id}${secret}`;
}

/** The first match link in some text, as people paste it: with brackets, a full stop or a tracking query. */
export function parseLink(text: string): MatchLink | null {
  return linkUnder("m", text);
}

/** `/m/` leads to a match, and `/l/` to a league. */
export function linkUnder(folder: "m" | "l", text: string): MatchLink | null {
  const link = new RegExp(`(https?://[^\\s<>"#?]+?)/${folder}/(${GUID})(?![\\w-])([^\\s<>"]*)`, "i");
  const [, server, id, rest = ""] = link.exec(text) ?? [];
  if (!server || !id) return null;
  const [, label = "", secret] = SECRET.exec(rest) ?? [];
  const field = label.toLowerCase() === "seat" ? "token" : label.toLowerCase();
  return { server, id: id.toLowerCase(), ...(secret && { [field]: secret }) };
}

/** The seat that an invitation is for, so that a page can tell whether it is still free without using it. */
export function invitedSeat(invite: string): number | null {
  const seat = /^invite(\d+)_/.exec(invite)?.[1];
  return seat ? Number(seat) : null;
}
