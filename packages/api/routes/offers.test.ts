import { describe, expect, it } from "vitest";
import { verify } from "../../archive/index.ts";
import { people } from "../../follower/notifications/testing/people.ts";
import { rig } from "../../follower/testing/rig.ts";
import { FORMAT_2_GAMES } from "../../games/testing/format-2.ts";
import { evolve } from "../../match/index.ts";
import { makeCatalog } from "../../referee/index.ts";
import { NIM, refusalOf, statusesOf, TAKE_ONE } from "../testing/matches.ts";

const catalog = makeCatalog(FORMAT_2_GAMES);
const expectVerified = async (match) =>
  expect(verify(await match.log(), catalog)).toMatchObject({ ok: true });

describe("an offer of a tie", () => {
  it("stands through its maker's move, and can then be accepted", async () => {
    const match = await rig().start(NIM);
    await match.post(1, "tie");
    expect((await match.move(1, TAKE_ONE)).body.match.tieOffer).toEqual({ player: 1, awaiting: [2] });
    expect((await match.post(2, "tie")).body.match.result.reason).toBe("agreed");
    await expectVerified(match);
  });

  it("is declined by the move of a seat that hasn't agreed", async () => {
    const match = await rig({ games: FORMAT_2_GAMES }).start({
      type: "acme.walk",
      seats: ["me", "invite", "invite"],
    });
    for (const seat of [2, 1]) await match.post(seat, "tie");
    const stands = [];
    for (const seat of [1, 2, 3])
      stands.push(!!(await match.move(seat, { roll: false })).body.match.tieOffer);
    expect(stands).toEqual([true, true, false]);
  });

  it.each([undefined, 2])("goes with any move in a match of edition %s", async (edition) => {
    const match = await rig().start(NIM);
    await match.post(1, "tie");
    await match.move(1, TAKE_ONE);
    const log = await match.log();
    log[0].payload.edition = edition;
    expect(
      log.reduce((folded, record) => evolve(folded, record, catalog.find("nim").rules), null).tieOffer,
    ).toBeNull();
  });
});

describe("an offer of a rematch", () => {
  /** `by` has offered one: Bob, who made the match, or Ann. */
  async function offered(by = 1, before = async () => {}) {
    const all = await people();
    const old = await all.play();
    await old.post(1, "resign");
    await before(all, old);
    const offer = all.api.at((await old.post(by, "rematch")).body.match.id, old.tokens);
    const mine = async (who) => (await all.follow().then(() => who.list("turn=mine"))).matches;
    return { ...all, old, offer, mine };
  }

  it.each([1, 2])("by seat %i is in the other's `turn=mine`, and `join` accepts it", async (by) => {
    const { ann, bob, old, offer, mine } = await offered(by);
    const [asker, other] = by === 1 ? [bob, ann] : [ann, bob];
    expect(await mine(other)).toMatchObject([
      { id: offer.id, invited: true, player: 3 - by, rematchOf: old.id },
    ]);
    expect(await mine(asker)).toEqual([]);
    expect((await offer.read(3 - by)).you).toBeUndefined();
    const accept = () => offer.post(3 - by, "join", {}, { key: "a".repeat(20) });
    expect([(await accept()).status, (await accept()).status]).toEqual([201, 200]);
    const players = ["Bob", "Ann"].map((name, at) => ({ player: at + 1, name, kind: "human" }));
    expect(await offer.read()).toMatchObject({ phase: "playing" });
    expect((await offer.read()).players).toEqual(players);
  });

  it("is declined by `resign`, leaves the list, and can be made again", async () => {
    const { ann, offer, mine } = await offered();
    await mine(ann);
    expect((await offer.post(2, "resign")).body.match.result).toEqual({
      winner: null,
      reason: "cancelled",
      by: 2,
    });
    expect(await mine(ann)).toEqual([]);
    await expectVerified(offer);
    const again = (await offer.post(1, "rematch")).body.match.id;
    expect(await mine(ann)).toMatchObject([{ id: again }]);
    expect((await ann.post(`/matches/${again}/join`)).status).toBe(201);
  });

  it("is told of once, and `join` carries the seat's subscriptions over", async () => {
    const { offer, told } = await offered(1, async ({ subscribe, told }, old) => {
      await subscribe();
      await told();
      await old.post(2, "subscriptions", { url: "https://hooks.example/seat" });
      await told();
    });
    expect(await told()).toEqual(["rematch", "rematch"]);
    await offer.post(2, "join");
    expect(await told()).toEqual(["turn", "turn"]);
  });

  it("that follows a declined one is told of too, as from whoever made it", async () => {
    const { offer, requests, bob } = await offered(2);
    await bob.post("/me/subscriptions", { url: "https://hooks.example/bob", format: "slack" });
    await offer.post(1, "resign");
    await requests();
    await offer.post(2, "rematch");
    expect((await requests()).map(({ body }) => body)).toEqual([expect.stringMatching(/Ann [^"]*rematch/)]);
  });

  it("can't be answered by a profile that has lost the seat since", async () => {
    const { api, person, ann } = await people();
    const old = await api.start(NIM);
    const thief = await person("Eve");
    await thief.post("/me/matches", { match: old.id, token: old.tokens[1] });
    await old.post(1, "resign");
    const { id } = (await old.post(1, "rematch")).body.match;
    await old.post(2, "seats/2/reset");
    for (const answer of ["join", "resign"])
      expect(refusalOf(await thief.post(`/matches/${id}/${answer}`))).toBe("403 token-invalid");
    expect(refusalOf(await ann.post(`/matches/${id}/join`))).toBe("403 invite-invalid");
  });
});

describe("an empty seat", () => {
  async function waiting(body) {
    const server = rig();
    const match = await server.start(body, { join: false });
    const fill = (seat, level?, key?) =>
      match.post(0, `seats/${seat}/computer`, { level }, { token: match.host, key });
    return { ...server, match, fill };
  }

  it("goes to a computer, once, which plays it in the rematch too", async () => {
    const { match, fill, post } = await waiting({ ...NIM, seats: ["me", { seat: "invite", name: "Bob" }] });
    expect([(await fill(2, "easy", "k")).status, (await fill(2, "easy", "k")).status]).toEqual([201, 200]);
    expect(refusalOf(await post(`${match.path}/join`, { invite: match.seats[1].invite }))).toBe(
      "409 seat-taken",
    );
    await match.move(1, TAKE_ONE);
    expect(statusesOf(await match.log())).toBe("start join reseat join deal move move");
    expect((await match.read()).players[1]).toEqual({ player: 2, name: "Computer (easy)", kind: "computer" });
    await match.post(1, "resign");
    await expectVerified(match);
    expect((await match.post(1, "rematch")).body.match).toMatchObject({
      seats: ["me", "computer:easy"],
      ply: 1,
    });
  });

  it("leaves the lobby, and a computer prepares in it", async () => {
    const { match, fill, look, get } = await waiting({ type: "only-forward", seats: ["me", "open"] });
    await look(match.id);
    expect((await fill(2)).body.match).toMatchObject({ prepared: [2], seats: ["me", "computer:medium"] });
    expect((await get("/lobby")).body.matches).toEqual([]);
  });

  it("takes its challenge off the profile's list, and its deadline off the match", async () => {
    const { challenge, ann, bob, follow } = await people();
    const match = await challenge({
      type: "nineteen",
      options: {},
      seats: ["me", { seat: "invite", profile: ann.id }, "invite"],
    });
    await follow();
    expect((await bob.post(`${match.path}/seats/2/computer`)).body.match.deadline).toBeNull();
    await follow();
    expect((await ann.list()).matches).toEqual([]);
  });

  it("is the only kind that a computer can be given", async () => {
    const { fill, match } = await waiting(NIM);
    expect([refusalOf(await fill(1)), refusalOf(await fill(3))]).toEqual(["409 seat-taken", "404 not-found"]);
    await match.post(1, "resign");
    expect(refusalOf(await fill(2))).toBe("409 wrong-phase");
    expect((await (await waiting({ type: "x-go" })).fill(2)).body.detail).toContain("no computer player");

    const { start, post } = rig();
    const old = await start(NIM);
    await old.post(1, "resign");
    const { id } = (await old.post(1, "rematch")).body.match;
    expect(refusalOf(await post(`/matches/${id}/seats/2/computer`, {}, { token: old.host }))).toBe(
      "403 not-allowed",
    );
  });
});
