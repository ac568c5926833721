import type { Label } from "../../match/index.ts";
import type { Binding } from "../secrets/vault.ts";

/** What a caller can be to a route. The table of who may do what is in packages/api/authority.ts. */
export type Role =
  | "anyone"
  | "profile"
  | "ended key"
  | "seat"
  | "host"
  | "challenged"
  | "invitation"
  | "league host"
  | "entrant"
  | "admin";

/** A profile, known by its own id and by those of the profiles that were merged into it. */
export interface Person {
  ids: readonly string[];
}

export interface Caller {
  /** A seat's token, a host's, or a profile's key. */
  token: string;
  /** Set once `token` has been found to be this profile's key. */
  profile?: (Binding & Person) | undefined;
  /** Set once it has been found to host the league whose fixture the match is, with the profile that does so. */
  leagueHost?: { profile: string | undefined } | undefined;
  /** The idempotency key. */
  key?: string | undefined;
  /** Who may make this request. A caller that is several of them acts as the first. */
  roles: readonly Role[];
}

/** The profile whose key came with a create or a join. The seat is bound to it, and takes its label by default. */
export interface SeatedProfile extends Person {
  binding: Binding;
  label: Label;
}

/** Only these two fields, since a caller's profile may come with more than a match should store. */
export function bindingIn({ profile }: Caller): Binding | undefined {
  return profile && { id: profile.id, generation: profile.generation };
}
