import { makeLink, NO_SEAT } from "../../../packages/match/index.ts";
import { siteAddress } from "../platform/base.ts";
import { seatsHeld, secretsOf } from "./matches.ts";

export function watchLink(id: string): string {
  return makeLink({ server: siteAddress(), id });
}

export function inviteLink(id: string, invite: string): string {
  return makeLink({ server: siteAddress(), id, invite });
}

/** Resumes the given seats elsewhere: by default all that this browser has tokens for, as a passed-around device has several. */
export function privateLink(id: string, seats: number[] = seatsHeld(id)): string {
  const { tokens } = secretsOf(id);
  const secrets = seats.flatMap((seat) =>
    tokens[seat] ? `${seat === NO_SEAT ? "host" : "seat"}=${tokens[seat]}` : [],
  );
  return watchLink(id) + (secrets.length > 0 ? `#${secrets.join("&")}` : "");
}

/** The seat and host tokens in a link, even one that a mail program has escaped. */
export function tokensIn(link: string): string[] {
  return [...link.matchAll(/(?:[#&]|%23|%26)(?:seat|host)(?:=|%3D)(\w+)/gi)].flatMap(
    ([, token]) => token ?? [],
  );
}
