// The three kinds of log, wired together for one process.

import { type Leagues, leagueKind } from "../leagues/kind.ts";
import { Logs } from "../machine/index.ts";
import { fateOf, ListMemory, type ProfileLists, profileKind } from "../profiles/index.ts";
import type { Referee } from "../referee/index.ts";
import { createReferee, profilesIn, type RefereeOptions } from "../referee/index.ts";

export { deleteProfile, finishDeletion } from "./delete.ts";
export { mergeProfiles } from "./merge.ts";

const MEMORY_BYTES = 16 * 1024 * 1024;

/** Each package names the part of it that it uses. */
export type Core = Leagues & ProfileLists;
export type CoreOptions = RefereeOptions;

export function createCore(options: CoreOptions): Core {
  const referee: Referee = createReferee(options, {
    fateOf: (id) => fateOf(core, id),
    onNews(snapshot) {
      for (const bound of profilesIn(snapshot)) {
        const profile = profiles.remembered(bound)?.into?.id ?? bound;
        listMemory.noteChange(profile, snapshot.match.id);
        profiles.wake(profile);
      }
    },
  });
  const others = { memoryBytes: MEMORY_BYTES, onAppend: (id: string) => options.onAppend?.(id) };
  const profiles = new Logs(referee, profileKind, others);
  const listMemory = new ListMemory(referee.now);
  const core: Core = { ...referee, profiles, listMemory, leagues: new Logs(referee, leagueKind, others) };
  return core;
}
