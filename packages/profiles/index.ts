// A person or a bot across matches: its keys, and its list.

export { challengerOf, checkChallenge } from "./challenges.ts";
export { createProfile, markDeleted, renameProfile, resetProfile, signIn } from "./commands.ts";
export { type SignIn, wrongCode } from "./decide.ts";
export { DELETED, fateOf, findProfile, keepRemains, lineOf } from "./fate.ts";
export { authenticate } from "./keys.ts";
export { ListMemory } from "./list/memory.ts";
export { awaitList, LIST_PAGE, type ProfileLists, readList } from "./list/read.ts";
export {
  awaitedMatches,
  challengesOf,
  eraseList,
  isProfileRow,
  LEAGUES_PREFIX,
  LIST_PREFIX,
  listedMatchOf,
  listRows,
  logsListedFor,
  profileListedIn,
  profilesListing,
  runningMatches,
} from "./list/rows.ts";
export { finishMerge, mendMerges, mergeProfile } from "./merge.ts";
export {
  bindingOf,
  type Profiles,
  profileKind,
  publicProfile,
  type StoredProfile,
  seatedAs,
} from "./profile.ts";
