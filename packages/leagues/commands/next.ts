import pLimit from "p-limit";
import { invalid, LEAGUE_LIMITS, type LeagueChanges, type NewLeague, Refusal } from "../../match/index.ts";
import { bindingOf, findProfile } from "../../profiles/index.ts";
import { derive, deriveMatchId } from "../../referee/index.ts";
import { deriveLeagueHost, invitationsOf, invitingOf } from "../credentials.ts";
import type { Leagues } from "../kind.ts";
import { listForAll } from "../list.ts";
import { requireRole } from "../standing.ts";
import { type EntrantState, type LeagueState, participants, systemOf } from "../state.ts";
import { changedTerms, misfits, newMisfit } from "../terms.ts";
import { leagueView } from "../view.ts";
import { type Created, found, withTeams } from "./create.ts";
import type { LeagueCaller } from "./run.ts";

const AT_ONCE = 8;

/** `entrants` are newcomers. */
type NextSeason = LeagueChanges & Pick<NewLeague, "entrants">;

/** Its id and host token derive from the old league's seed, so there is one, whoever asks and however often. */
export async function createNext(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  request: NextSeason,
): Promise<Created> {
  const old = await core.leagues.require(id);
  await requireRole(core, old, caller);
  const known = await loadNext(core, old);
  const { league, repeat } = known
    ? { league: known, repeat: true }
    : await foundNext(core, old, caller, request);
  await tieToPrevious(core, league);
  const host = deriveLeagueHost(keyOf(old));
  const { source, isFirst } = await invitingOf(core, league);
  // Once that host token has ended, only its successor is shown the invitations.
  return {
    league,
    repeat,
    host,
    ...(isFirst ? invitationsOf(league, source, host) : { entrants: [], signUp: undefined }),
  };
}

function keyOf({ seed }: LeagueState): string {
  return derive(seed, "next");
}

/** It exists a moment before the old league knows. */
export function loadNext({ leagues }: Leagues, old: LeagueState): Promise<LeagueState | null> {
  return leagues.load(deriveMatchId(keyOf(old), "league"));
}

/** What follows a next season's first record. A look does it too, in case the request was cut short. */
export async function tieToPrevious(core: Leagues, league: LeagueState): Promise<void> {
  const old = league.previous && (await core.leagues.load(league.previous));
  if (!old || old.next) return;
  await listForAll(core, league);
  await core.leagues.change(old.id, ({ next }) =>
    next ? null : { status: "next", payload: { league: league.id } },
  );
}

async function foundNext(
  core: Leagues,
  old: LeagueState,
  { profile }: LeagueCaller,
  { entrants: newcomers, signUp = !!old.signUp, ...changes }: NextSeason,
): Promise<Created> {
  if (old.phase !== "finished")
    throw new Refusal("wrong-phase", "A league has a next season only once it has finished.");
  // The start may have changed the number of rounds.
  const { takes, size } = systemOf(old);
  const isChosen = old.terms.rounds || old.rounds !== size({}, participants(old)).rounds;
  const played =
    takes.includes("rounds") && old.rounds && isChosen ? { ...old.terms, rounds: old.rounds } : old.terms;
  const terms = changedTerms(core, played, changes);
  const staying = await stayers(core, old);
  const entrants = withTeams(staying, newcomers);
  if (entrants.length > LEAGUE_LIMITS.entrantsPerLeague)
    throw invalid({
      path: "entrants",
      message: `${staying.length} are entered already, and a league has at most ${LEAGUE_LIMITS.entrantsPerLeague}`,
    });
  // If too few are left for the old terms, the host can put that right before the start.
  const flaw = newMisfit(misfits(played, staying, signUp), misfits(terms, entrants, signUp));
  if (flaw) throw invalid(flaw);
  return found(
    core,
    keyOf(old),
    { ...terms, entrants, previous: old.id },
    {
      signUp,
      maker: profile ? bindingOf(profile) : old.host.profile,
      carried: staying.flatMap(({ holder }) => holder ?? []),
    },
  );
}

/** In the order of the final table. Two entrants whose profiles have been merged since are one. */
async function stayers(core: Leagues, old: LeagueState): Promise<EntrantState[]> {
  const inOrder = leagueView(old).standings.flatMap(({ entrant }) => old.entrants[entrant - 1] ?? []);
  const still = await pLimit(AT_ONCE).map(inOrder, async (one) => {
    const profile = one.holder && !one.withdrawn && (await findProfile(core, one.holder.profile.id));
    return profile ? { ...one, holder: { profile: bindingOf(profile), kind: profile.kind } } : [];
  });
  return still
    .flat()
    .filter(
      (one, index, all) =>
        all.findIndex(({ holder }) => holder.profile.id === one.holder.profile.id) === index,
    );
}
