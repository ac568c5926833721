import { hashText } from "../../machine/index.ts";
import { invalid, type NewLeague, NO_SEAT, SEED_BYTES, teamAmong } from "../../match/index.ts";
import { bindingOf } from "../../profiles/index.ts";
import { type Binding, deriveMatchId, makeReceipt, repeatAmong, secretKey } from "../../referee/index.ts";
import { deriveInvitation, deriveLeagueHost, deriveSignUp, type Issued, sourceOf } from "../credentials.ts";
import type { Leagues } from "../kind.ts";
import { listLeague } from "../list.ts";
import { LEAGUE_EDITION, LEAGUE_TYPE, type NewRecordOf } from "../records.ts";
import { leagueTermsOf, misfits } from "../terms.ts";
import type { Changed, LeagueCaller } from "./run.ts";

export type Created = Changed & Issued & { host: string };

type Opening = NewRecordOf<"create">;
type Entrants = Opening["payload"]["entrants"];

export async function createLeague(
  core: Leagues,
  request: NewLeague,
  { profile, key: idempotencyKey }: LeagueCaller,
): Promise<Created> {
  const key = secretKey(core.entropy, idempotencyKey);
  const [terms, entrants, signUp] = [
    leagueTermsOf(core, request),
    withTeams([], request.entrants),
    !!request.signUp,
  ];
  if (!signUp && entrants.length < 2)
    throw invalid({ path: "entrants", message: "Name two or more, or set `signUp`" });
  const [flaw] = misfits(terms, entrants, signUp);
  if (flaw) throw invalid(flaw);
  const receipt = makeReceipt(NO_SEAT, key, { ...request, profile: profile?.id });
  const made = await found(
    core,
    key,
    { ...terms, entrants },
    { signUp, maker: profile && bindingOf(profile), receipt },
  );
  repeatAmong(made.league.keys, receipt);
  if (profile) await listLeague(core, made.league, profile.id);
  return made;
}

/** Adds entrants to others, with each team as it was first spelled. */
export function withTeams(others: Entrants, given: NewLeague["entrants"] = []): Entrants {
  const all = [...others, ...given];
  return all.map(({ name, team }) => ({ name, team: team ? teamAmong(all, team) : null }));
}

interface Founding extends Pick<Opening["secret"], "carried" | "receipt"> {
  signUp: boolean;
  maker: Binding | undefined;
}

/** Writes a league's first record, unless it has one. Its id and its host token derive from `key`. */
export async function found(
  core: Leagues,
  key: string,
  payload: Opening["payload"],
  { signUp, maker, ...rest }: Founding,
): Promise<Created> {
  const [id, host] = [deriveMatchId(key, "league"), deriveLeagueHost(key)];
  const issue = (seed: string): Issued => {
    const source = sourceOf(seed, hashText(host));
    const entrants = payload.entrants
      .map((named, index) => ({
        entrant: index + 1,
        ...named,
        invite: deriveInvitation(source, index + 1, 1),
      }))
      .slice(rest.carried?.length);
    return { entrants, signUp: signUp ? deriveSignUp(source, 1) : undefined };
  };
  const seed = core.entropy(SEED_BYTES);
  const issued = issue(seed);
  const secret = {
    seed,
    host: hashText(host),
    invites: issued.entrants.map(({ invite }) => hashText(invite)),
    ...(issued.signUp && { signUp: hashText(issued.signUp) }),
    ...(maker && { maker: maker.id, generation: maker.generation }),
    ...rest,
  };
  const first = { status: "create", payload: { ...payload, edition: LEAGUE_EDITION }, secret };
  const created = await core.leagues.create(id, LEAGUE_TYPE, first);
  const league = created ?? (await core.leagues.require(id));
  return { league, repeat: !created, host, ...issue(league.seed) };
}
