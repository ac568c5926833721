import { describe, expect, it } from "vitest";
import { ROUTES } from "../packages/api/routes/index.ts";
import { bareApi } from "../packages/api/testing/caller.ts";
import { copyStore } from "../packages/log/copy.ts";
import { memoryStore } from "../packages/log/memory.ts";
import { contentsOf } from "../packages/log/testing/entries.ts";

// Every kind of credential against every route. What is expected is written out here, apart from the server's table.

const ADMIN_KEY = "the admin's key";
const SERVICES = { adminKey: ADMIN_KEY, mail: true, readMetrics: async () => "" };

/** By what a bearer must be, the routes that it opens. "seat 1" and "entrant 1" are those that the requests name. */
const OPENS = {
  anything:
    "listGames getBoard getLobby getScores getScore mcp getServer getHealth getOpenApi getEvents exportMatch createProfile getProfile requestSignIn exportLeague getRunningFixtures confirmMailPage confirmMail unsubscribeMailPage unsubscribeMail",
  "nothing, a token, a key": "createMatch join createLeague",
  "nothing, a seat, host, challenged": "getMatch getPosition getHistory",
  "a seat":
    "prepare move moveBatch setPlan getPlan undo answerUndo tie hint sendMessage label rematch declineRematch",
  "a seat, host": "extend subscribe listSubscriptions unsubscribe",
  "a seat, host, challenged": "resign",
  "seat 1, host": "resetSeat",
  host: "resetHost seatComputer",
  invitation: "getInvitation",
  "a key":
    "getMe renameMe deleteMe resetMe mergeMe listMyMatches listMyLeagues adoptSeat subscribeMe listMySubscriptions unsubscribeMe joinLeague",
  "nothing, a key, league host": "getLeague",
  "league host":
    "startLeague listLeagueInvitations resetEntrant resetLeagueHost ruleOnFixture amendLeague addEntrant renameEntrant reinstateEntrant cancelLeague createNextLeague",
  "entrant 1, league host": "withdrawEntrant",
  "league invitation": "getLeagueInvitation",
  "only a mailed code": "useSignIn",
  admin: "deleteMatch deleteLeague getMetrics",
};

/** A match of four and a league of three, both made with the organiser's key. */
async function world() {
  const store = memoryStore();
  const api = bareApi({ store }, SERVICES);
  const must = async (path, body, token?) => {
    const answer = await api.post(path, body, { token });
    expect(answer.status, answer.text).toBe(201);
    return answer.body;
  };
  const person = async () => must("/profiles", {});
  const [organiser, ann, cid, stranger] = [await person(), await person(), await person(), await person()];
  const clock = { secondsPerMove: 3600, secondsToJoin: 3600 };
  const challenge = ({ profile }) => ({ seat: "invite", profile: profile.id });
  const seats = [challenge(ann), "invite", challenge(cid), "invite"];
  const made = await must("/matches", { type: "x-cards", seats, clock }, organiser.key);
  const match = `/matches/${made.match.id}`;
  const entrants = ["Ann", "Cid", "Late"].map((name) => ({ name }));
  const terms = { title: "Cup", type: "nim", clock, system: "round-robin", entrants, signUp: true };
  const cup = await must("/leagues", terms, organiser.key);
  const league = `/leagues/${cup.league.id}`;
  await must(`${league}/join`, { invite: cup.entrants[0].invite }, ann.key);
  await must(`${league}/join`, { invite: cup.entrants[1].invite }, cid.key);
  const elsewhere = await must("/matches", { type: "nim" });
  const unbound = (await must(`${match}/join`, { invite: made.seats[1].invite })).token;

  /** By name: the bearer, and all that it is. */
  const bearers = {
    "no bearer": [undefined, "nothing"],
    "a made-up token": ["seat_0123456789abcdef0123456789abcdef", "a token"],
    "a made-up key": [`${ann.key.slice(0, -4)}0000`, ""],
    "the admin key": [ADMIN_KEY, "a token, admin"],
    "a seat's token in another match": [elsewhere.seats[0].token, "a token"],
    "the host token of another match": [elsewhere.host, "a token"],
    "an invitation": [made.seats[3].invite, "a token, invitation"],
    "a league's invitation": [cup.entrants[2].invite, "a token, league invitation"],
    "the host token": [made.host, "a token, host"],
    "the league's host token": [cup.host, "a token, league host"],
    "Ann's token": [(await must(`${match}/join`, {}, ann.key)).token, "a token, a seat, seat 1"],
    "Bob's token, of no profile": [unbound, "a token, a seat"],
    "the organiser's key": [organiser.key, "a key, host, league host"],
    "Ann's key": [ann.key, "a key, a seat, seat 1, entrant 1"],
    "Cid's key": [cid.key, "a key, challenged"],
    "a stranger's key": [stranger.key, "a key"],
  };
  const bodies = {
    createMatch: { type: "nim" },
    join: { invite: made.seats[3].invite },
    prepare: { setup: {} },
    move: { move: { append: true } },
    moveBatch: { moves: [{ append: true }] },
    setPlan: { lines: [] },
    answerUndo: { accept: true },
    sendMessage: { text: "Hello" },
    label: { name: "Someone" },
    extend: { seconds: 60 },
    subscribe: { url: "https://hooks.example.org/" },
    subscribeMe: { url: "https://hooks.example.org/" },
    renameMe: { name: "Someone" },
    mergeMe: { key: (await person()).key },
    adoptSeat: { match: elsewhere.match.id, token: elsewhere.seats[0].token },
    requestSignIn: { email: "ann@example.org" },
    useSignIn: { code: ann.key },
    createLeague: terms,
    addEntrant: { name: "Eve" },
    ruleOnFixture: { match: made.match.id, note: "So" },
  };
  const places = { id: made.match.id, league: cup.league.id, profile: ann.profile.id, type: "2048" };
  return {
    store,
    api,
    must,
    person,
    match,
    league,
    bearers,
    bodies,
    places,
    organiser: "the organiser's key",
  };
}

const KEYS = ["the organiser's key", "Ann's key", "Cid's key"];

/** `next` gets all that the key was, and the key is nothing any more. */
function pass({ bearers }, name, next, key) {
  bearers[next] = [key, bearers[name][1]];
  bearers[name][1] = "";
}

async function replaceKeys(at, names) {
  for (const name of names)
    pass(at, name, `${name}, replaced`, (await at.must("/me/reset", {}, at.bearers[name][0])).key);
  for (const name of ["the host token", "the league's host token", "a league's invitation", "Ann's token"])
    at.bearers[name][1] = "a token";
  at.organiser = `${names[0]}, replaced`;
}

async function mergeAway(at) {
  for (const name of KEYS) {
    const { key } = await at.person();
    await at.must("/me/merge", { key: at.bearers[name][0] }, key);
    pass(at, name, `the heir of ${name}`, key);
  }
  at.organiser = `the heir of ${KEYS[0]}`;
}

const STAGES = {
  "at first": async () => {},
  "after the keys are replaced": (at) => replaceKeys(at, KEYS),
  "after a merge": mergeAway,
  async "after a merge and a new key"(at) {
    await mergeAway(at);
    await replaceKeys(
      at,
      KEYS.map((name) => `the heir of ${name}`),
    );
  },
  async "after a handover"({ must, person, match, league, bearers }) {
    const [{ key }, [host]] = [await person(), bearers["the organiser's key"]];
    const { token } = await must(
      `${match}/join`,
      { invite: (await must(`${match}/seats/1/reset`, {}, host)).invite },
      key,
    );
    await must(
      `${league}/join`,
      { invite: (await must(`${league}/entrants/1/reset`, {}, host)).invite },
      key,
    );
    bearers["the new holder's key"] = [key, bearers["Ann's key"][1]];
    bearers["the new holder's token"] = [token, bearers["Ann's token"][1]];
    bearers["Ann's key"][1] = "a key";
    bearers["Ann's token"][1] = "a token";
  },
  async "after the tokens are replaced"({ must, match, league, bearers }) {
    for (const [name, path] of [
      ["the host token", `${match}/host/reset`],
      ["the league's host token", `${league}/host/reset`],
      ["Ann's token", `${match}/seats/1/reset`],
    ]) {
      const { host, token } = await must(path, {}, bearers[name][0]);
      bearers[`${name}, replaced`] = [host ?? token, bearers[name][1]];
      bearers[name][1] = "a token";
    }
    bearers["a league's invitation"][1] = "a token";
  },
};

/** Refusals that the match gives to whoever may ask. */
const OF_THE_MATCH =
  /to give hints|can be planned only|with one seat takes batches|positions of an `x-` match/;

it("has an expectation for every route", () => {
  const expected = Object.values(OPENS).flatMap((names) => names.split(" "));
  expect(expected.sort()).toEqual(ROUTES.map(({ operationId }) => operationId).sort());
});

describe.each(Object.keys(STAGES))("%s", (stage) => {
  it("each bearer opens its own routes, and changes nothing by any other", async () => {
    const at = await world();
    await STAGES[stage](at);
    const { signUp } = (await at.api.get(`${at.league}/invitations`, { token: at.bearers[at.organiser][0] }))
      .body;
    const bodies = { ...at.bodies, joinLeague: { invite: signUp.invite } };
    const before = JSON.stringify(await contentsOf(at.store));
    const wrong = [];
    let [store, api] = [null, null];

    for (const [who, names] of Object.entries(OPENS)) {
      for (const { operationId, method, path } of ROUTES.filter((one) =>
        names.split(" ").includes(one.operationId),
      )) {
        const address = path.replace(/{(\w+)}/g, (_, name) => at.places[name] ?? "1");
        for (const [name, [token, is]] of Object.entries(at.bearers)) {
          if (!store) {
            store = memoryStore();
            await copyStore(at.store, store);
            api = bareApi({ store }, SERVICES);
          }
          const { status, body } = await api.request(method.toUpperCase(), address, {
            token,
            body: bodies[operationId],
          });
          const opened = (status !== 401 && status !== 403) || OF_THE_MATCH.test(body.detail);
          const shouldOpen =
            who === "anything" || is.split(", ").some((one) => who.split(", ").includes(one));
          const changed = method !== "get" && JSON.stringify(await contentsOf(store)) !== before;
          if (opened !== shouldOpen || (!opened && changed) || status >= 500)
            wrong.push(`${operationId} with ${name}: ${status} ${body?.detail ?? ""}`);
          if (changed) store = null;
        }
      }
    }
    expect(wrong).toEqual([]);
  });
});
