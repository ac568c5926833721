import { makeProfileLink } from "../../../packages/match/index.ts";

export function profileLink(key: string): string {
  return makeProfileLink({ server: location.origin, key });
}

export function challengeLink(id: string): string {
  return `${location.origin}/p/${id}`;
}
