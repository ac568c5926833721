import { isProfileRow, listRows, recurringListPlaces } from "../../profiles/index.ts";
import { profilesIn } from "../../referee/index.ts";
import type { Projection } from "./projection.ts";

export const profileLists: Projection = {
  rowsOf: ({ referee, snapshot }) => listRows(referee, snapshot),
  recurring: recurringListPlaces,
  owns: isProfileRow,
  // A reset can take a seat out of its profile, which leaves a row to drop.
  mayList: (match, snapshot) => !!match.counts.reseat || profilesIn(snapshot).length > 0,
};
