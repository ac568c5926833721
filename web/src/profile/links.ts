import { makeProfileLink } from "../../../packages/match/index.ts";
import { siteAddress } from "../platform/base.ts";

export function profileLink(key: string): string {
  return makeProfileLink({ server: siteAddress(), key });
}

export function challengeLink(id: string): string {
  return `${siteAddress()}/p/${id}`;
}
