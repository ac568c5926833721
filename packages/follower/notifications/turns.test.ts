import { describe, expect, it } from "vitest";
import { NIM, ONLY_FORWARD, TAKE_ONE } from "../../api/testing/matches.ts";
import { bids } from "../../games/testing/format-2.ts";
import { allDue } from "../due.ts";
import { rig } from "../testing/rig.ts";
import { rebuildLists } from "../upkeep/reindex.ts";
import { DAY, people } from "./testing/people.ts";

async function timed(clock, body = NIM) {
  const server = rig({ games: [bids] });
  const match = await server.start({ ...body, clock });
  for (const seat of [0, 1, 2]) await server.subscribe(match, seat);
  await server.told(match);
  /** What the sweep alone sends once that time has passed. */
  async function sentIn(seconds) {
    server.sent.length = 0;
    server.clock.pass(seconds);
    await server.sweep();
    return server.sent.map(({ json }) => `${json.data.player} ${json.type}`).sort();
  }
  return { ...server, match, sentIn };
}

describe("a reminder", () => {
  it("goes with a fifth of the time left, once a turn even if time is given", async () => {
    const { match, sentIn, told } = await timed({ secondsPerMove: 3600 });
    expect(await sentIn(2879)).toEqual([]);
    expect(await sentIn(1)).toEqual(["1 match.reminder"]);
    await match.post(2, "extend", { seconds: 3600 });
    expect(await told(match)).toEqual([]);
    expect(await sentIn(4000)).toEqual([]);
    await match.move(1, TAKE_ONE);
    expect(await told(match)).toEqual(["2 turn"]);
    expect(await sentIn(2880)).toEqual(["2 match.reminder"]);
  });

  it("counts the reserve, and waits if time is given before it", async () => {
    const { match, sentIn, told } = await timed({ secondsPerMove: 3600, secondsInReserve: 6400 });
    await match.post(2, "extend", { seconds: 1000 });
    await told(match);
    expect(await sentIn(8999)).toEqual([]);
    expect(await sentIn(1)).toEqual(["1 match.reminder"]);
  });

  it("goes to each seat that has yet to prepare", async () => {
    expect(await (await timed(DAY, ONLY_FORWARD)).sentIn(70_000)).toEqual([
      "1 match.reminder",
      "2 match.reminder",
    ]);
  });

  it("follows each seat's own clock where they move at once, and another's move repeats nothing", async () => {
    const { match, sentIn, told } = await timed(
      { secondsPerMove: 3600 },
      { type: bids.rules.type, seats: ["me", "invite"] },
    );
    expect(await sentIn(2880)).toEqual(["1 match.reminder", "2 match.reminder"]);
    await match.move(1, (await match.read(1)).moves[0]);
    expect(await told(match)).toEqual([]);
    await match.move(2, (await match.read(2)).moves[0]);
    expect(await told(match)).toEqual(["1 turn", "2 turn"]);
    expect(await sentIn(2880)).toEqual(["1 match.reminder", "2 match.reminder"]);
  });

  it("isn't sent on a clock under an hour, or for a turn that has passed", async () => {
    expect(await (await timed({ secondsPerMove: 3599 })).sentIn(3500)).toEqual([]);
    const { match, sentIn, told } = await timed({ secondsPerMove: 3600 });
    await sentIn(2000);
    await match.move(1, TAKE_ONE);
    await told(match);
    expect(await sentIn(1000)).toEqual([]);
  });

  it("is restored by a reindex, for a seat and for a profile", async () => {
    const { store, play, subscribe, time, told } = await people();
    await subscribe();
    const [one, other] = [await play({ clock: DAY }), await play({ clock: DAY })];
    await one.move(1, TAKE_ONE);
    await other.post(1, "subscriptions", { url: "https://hooks.example/bob" });
    await told();
    for (const { partition, key } of await allDue(store.side)) await store.side.delete(partition, key);
    await rebuildLists(store);
    time.pass(70_000);
    expect(await told()).toEqual(["reminder", "reminder"]);
  });

  it("reaches a profile that subscribed during the turn", async () => {
    const { ann, play, subscribe, follower, time, told } = await people();
    await (await play({ clock: DAY })).move(1, TAKE_ONE);
    await told();
    await subscribe();
    await follower.look(ann.id);
    expect(await told()).toEqual([]);
    time.pass(70_000);
    expect(await told()).toEqual(["reminder"]);
    expect(await told()).toEqual([]);
  });
});

it("an offer of a tie is told to those who must answer, while it stands", async () => {
  const { match, told } = await timed(DAY);
  await match.post(1, "tie");
  expect(await told(match)).toEqual(["2 tie-offer"]);
  await match.post(2, "tie", { accept: false });
  await match.post(2, "tie");
  await match.post(1, "tie", { accept: false });
  expect(await told(match)).toEqual([]);
});
