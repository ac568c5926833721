import { type LeagueChanges, Refusal, type Ruling } from "../../match/index.ts";
import { bindingOf } from "../../profiles/index.ts";
import { passOver, secretKey } from "../../referee/index.ts";
import { deriveLeagueHost } from "../credentials.ts";
import { decideAmendment, decideCancellation, decideHostReset, decideStart } from "../decide/hosting.ts";
import { decideRuling } from "../decide/ruling.ts";
import type { Leagues } from "../kind.ts";
import { participants, systemOf } from "../state.ts";
import { loadNext } from "./next.ts";
import { type Changed, guarded, type LeagueCaller } from "./run.ts";

/** `spend` is told how many fixtures the start commits the server to, and may refuse them. */
export function startLeague(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  rounds?: number,
  spend?: (fixtures: number) => void,
): Promise<Changed> {
  return guarded(core, id, caller, { action: "start", rounds }, (league) => {
    const newRecord = decideStart(league, rounds);
    spend?.(systemOf(league).size({ ...league.terms, ...newRecord.payload }, participants(league)).fixtures);
    return newRecord;
  });
}

export function amendLeague(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  changes: LeagueChanges,
): Promise<Changed> {
  return guarded(core, id, caller, { action: "amend", ...changes }, (league) =>
    decideAmendment(core, league, changes),
  );
}

export function cancelLeague(core: Leagues, id: string, caller: LeagueCaller): Promise<Changed> {
  return guarded(core, id, caller, { action: "cancel" }, decideCancellation);
}

/** The old host token can only repeat this. */
export async function resetLeagueHost(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
): Promise<{ host: string; repeat: boolean }> {
  const host = deriveLeagueHost(
    `${secretKey(core.entropy, caller.key)} ${id} ${caller.profile?.id ?? caller.token}`,
  );
  const profile = caller.profile && bindingOf(caller.profile);
  const { repeat } = await guarded(core, id, caller, { action: "host-reset" }, (league) =>
    decideHostReset(league, host, profile),
  );
  return { host, repeat };
}

/** A move that lands after the check is lost with its match, which the league then calls off. */
export function ruleOnFixture(
  core: Leagues,
  id: string,
  caller: LeagueCaller,
  ruling: Ruling,
): Promise<Changed> {
  return guarded(core, id, caller, { action: "rule", ...ruling }, async (league) => {
    const newRecord = decideRuling(league, ruling);
    if (newRecord?.payload.reopens && (league.next || (await loadNext(core, league))))
      throw new Refusal(
        "wrong-phase",
        "That would need another match, and the next season has been made from this table.",
      );
    for (const index of newRecord?.payload.voids ?? []) {
      const { match, round } = league.fixtures[index] ?? {};
      const snapshot = match ? await core.matches.load(match).catch(passOver) : null;
      if (snapshot?.match.counts.move)
        throw new Refusal(
          "wrong-phase",
          `That would undo match ${match} of round ${round}, in which a move has been made. Rule on that one instead.`,
        );
    }
    return newRecord;
  });
}
