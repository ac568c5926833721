// A person or a bot across matches: its key, and its list.

export { createProfile, deleteProfile, renameProfile, resetProfile } from "./commands.ts";
export { authenticate } from "./keys.ts";
export { ListMemory } from "./list/memory.ts";
export { awaitList, LIST_PAGE, type ProfileLists, readList } from "./list/read.ts";
export {
  awaitedMatches,
  checkChallenge,
  eraseList,
  isProfileRow,
  LEAGUES_PREFIX,
  listedMatchOf,
  listRows,
  logsListedFor,
  profileListedIn,
} from "./list/rows.ts";
export {
  bindingOf,
  type Profiles,
  profileKind,
  publicProfile,
  type StoredProfile,
  seatedAs,
} from "./profile.ts";
export { endOldTokens, tidyProfile } from "./tidy.ts";
