import { isProfileRow, listRows } from "../../profiles/index.ts";
import { profilesIn } from "../../referee/index.ts";
import type { Projection } from "./projection.ts";

export const profileLists: Projection = {
  rowsOf: ({ core, snapshot }) => listRows(core, snapshot),
  owns: isProfileRow,
  // A seat can go out of its profile, and an offer can lapse, which leaves a row to drop.
  mayList: (match, snapshot) =>
    !!(match.counts.reseat ?? match.counts.vacate ?? match.rematchOf) || profilesIn(snapshot).length > 0,
};
