import type { Role } from "../referee/index.ts";

/*
 * Who may do what. Every route has a row, which is what its requests are checked against and what OpenAPI says of
 * it. A caller that has several of a row's roles acts as the first.
 *
 * anyone       needs no bearer. One that comes must still be good.
 * profile      a profile's key
 * ended key    the key that this very request replaced, to repeat it
 * seat         a seat's token, or the key of the profile that holds the seat
 * host         a match's host token, or the key that made the match
 * challenged   the key of a profile that is offered a seat, by a challenge or a rematch
 * invitation   an unused invitation's code
 * league host  a league's host token, or the key that made the league. On a match's route, of the league whose fixture it is
 * entrant      the key of the profile that plays for the entrant in the path
 * admin        the server's admin key
 *
 * A token that was issued under a key ends with that key. What a host who also plays may not do is in
 * packages/referee/authority/host.ts.
 */
export const AUTHORITY = {
  // The server
  listGames: ["anyone"],
  getBoard: ["anyone"],
  getLobby: ["anyone"],
  getScores: ["anyone"],
  getServer: ["anyone"],
  getHealth: ["anyone"],
  getOpenApi: ["anyone"],
  // Its tools call the routes below, each under its own row.
  mcp: ["anyone"],
  getMetrics: ["admin"],
  deleteMatch: ["admin"],
  deleteLeague: ["admin"],

  // Reading a match
  getMatch: ["seat", "challenged", "host", "anyone"],
  getPosition: ["seat", "challenged", "host", "anyone"],
  getHistory: ["seat", "challenged", "host", "anyone"],
  getScore: ["anyone"],
  getEvents: ["anyone"],
  exportMatch: ["anyone"],
  getTruth: ["host"],

  // Its seats
  createMatch: ["profile", "anyone"],
  getInvitation: ["invitation"],
  join: ["profile", "anyone"],
  rematch: ["seat"],
  declineRematch: ["seat"],
  seatComputer: ["host"],
  resetSeat: ["seat", "host"],
  resetHost: ["host"],
  subscribe: ["seat", "host"],
  listSubscriptions: ["seat", "host"],
  unsubscribe: ["seat", "host"],

  // Play
  prepare: ["seat"],
  move: ["seat"],
  moveBatch: ["seat"],
  setPlan: ["seat"],
  getPlan: ["seat"],
  undo: ["seat"],
  answerUndo: ["seat"],
  tie: ["seat"],
  hint: ["seat"],
  sendMessage: ["seat"],
  label: ["seat"],
  extend: ["seat", "host", "league host"],
  resign: ["seat", "challenged", "host"],

  // Profiles
  createProfile: ["anyone"],
  getProfile: ["anyone"],
  getMe: ["profile"],
  renameMe: ["profile"],
  deleteMe: ["profile"],
  resetMe: ["profile", "ended key"],
  mergeMe: ["profile"],
  listMyMatches: ["profile"],
  listMyLeagues: ["profile"],
  adoptSeat: ["profile"],
  subscribeMe: ["profile"],
  listMySubscriptions: ["profile"],
  unsubscribeMe: ["profile"],

  // Mail. All but the first carry a code that was mailed.
  requestSignIn: ["anyone"],
  useSignIn: ["anyone"],
  confirmMailPage: ["anyone"],
  confirmMail: ["anyone"],
  unsubscribeMailPage: ["anyone"],
  unsubscribeMail: ["anyone"],

  // Leagues
  createLeague: ["profile", "anyone"],
  getLeague: ["league host", "profile", "anyone"],
  getRunningFixtures: ["anyone"],
  exportLeague: ["anyone"],
  getLeagueInvitation: ["invitation"],
  joinLeague: ["profile"],
  withdrawEntrant: ["entrant", "league host"],
  startLeague: ["league host"],
  listLeagueInvitations: ["league host"],
  resetEntrant: ["league host"],
  resetLeagueHost: ["league host"],
  ruleOnFixture: ["league host"],
  amendLeague: ["league host"],
  addEntrant: ["league host"],
  renameEntrant: ["league host"],
  reinstateEntrant: ["league host"],
  cancelLeague: ["league host"],
  createNextLeague: ["league host"],
} as const satisfies Record<string, readonly Role[]>;

export type OperationId = keyof typeof AUTHORITY;

/** What also needs the server's create key, where it has one. An invitation or a challenge lets an outsider in. */
export const NEEDS_CREATE_KEY: Partial<Record<OperationId, "always" | "for an open seat">> = {
  createMatch: "always",
  createLeague: "always",
  createNextLeague: "always",
  getLobby: "always",
  getScores: "always",
  join: "for an open seat",
};

export function rolesOf({ operationId }: { operationId: OperationId }): readonly Role[] {
  return AUTHORITY[operationId];
}

export function bearerOf(roles: readonly Role[]): "none" | "optional" | "required" {
  if (!roles.includes("anyone")) return "required";
  return roles.length > 1 ? "optional" : "none";
}
