// The three kinds of log, wired together for one process.

import { type Leagues, leagueKind } from "../leagues/kind.ts";
import { Logs } from "../machine/index.ts";
import { ListMemory, type ProfileLists, profileKind } from "../profiles/index.ts";
import { createReferee, profilesIn, type RefereeOptions } from "../referee/index.ts";

const MEMORY_BYTES = 16 * 1024 * 1024;

/** Each package names the part of it that it uses. */
export type Core = Leagues & ProfileLists;
export type CoreOptions = RefereeOptions;

export function createCore(options: CoreOptions): Core {
  const referee = createReferee(options, (snapshot) => {
    for (const profile of profilesIn(snapshot)) {
      listMemory.noteChange(profile, snapshot.match.id);
      profiles.wake(profile);
    }
  });
  const others = { memoryBytes: MEMORY_BYTES, onAppend: (id: string) => options.onAppend?.(id) };
  const profiles = new Logs(referee, profileKind, others);
  const listMemory = new ListMemory(referee.now);
  return { ...referee, profiles, listMemory, leagues: new Logs(referee, leagueKind, others) };
}
