import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { verify } from "../../archive/index.ts";
import { rig } from "../../follower/testing/rig.ts";
import { FORMAT_2_GAMES } from "../../games/testing/format-2.ts";
import { evolve } from "../../match/index.ts";
import { afterMinutes, minutesBetween } from "../../match/testing/minutes.ts";
import { makeCatalog } from "../../referee/index.ts";
import { servers } from "../../referee/testing/servers.ts";
import { leagueRig } from "../testing/leagues.ts";
import { manualClock, NIM, ONLY_FORWARD, refusalOf, TAKE_ONE } from "../testing/matches.ts";

const [HOUR, DAY] = [3600, 86_400];
const WEEK = { secondsPerMove: DAY, daysOff: ["sat", "sun"], timeZone: "Europe/Berlin" };
const FRIDAY_EVENING = "2027-01-08T18:00:00+01:00";

const catalog = makeCatalog(FORMAT_2_GAMES);
const berlin = (day, time = "00:00") => new Date(`2027-01-${day}T${time}+01:00`).toJSON();

async function timed(clock, body = NIM, at = FRIDAY_EVENING, more = {}) {
  const server = rig({ clock: manualClock(at), games: FORMAT_2_GAMES });
  return { ...server, match: await server.start({ ...body, clock }, more) };
}

describe("with weekends off", () => {
  it("Friday evening's turn lasts until Monday evening, and is lost then", async () => {
    const { match, clock } = await timed(WEEK);
    clock.pass(3 * DAY - 1);
    expect(await match.read()).toMatchObject({ deadline: berlin(11, "18:00"), result: null });
    clock.pass(HOUR);
    const log = await match.log();
    expect(log.at(-1)).toMatchObject({
      date: berlin(11, "18:00"),
      payload: { result: { reason: "timeout" } },
    });
    expect(log.map(({ payload }) => payload.deadline)).toEqual(Array(5).with(3, berlin(11, "18:00")));
    expect(verify(log, catalog)).toMatchObject({ ok: true });
  });

  it("anyone may move on a day off, and the next clock starts on Monday", async () => {
    const { match, clock } = await timed(WEEK);
    clock.pass(DAY);
    expect((await match.move(1, TAKE_ONE)).body.match.deadline).toBe(berlin(12));
  });

  it("the time to join waits too", async () => {
    const { match } = await timed({ ...WEEK, secondsToJoin: 7 * HOUR }, NIM, FRIDAY_EVENING, { join: false });
    expect((await match.read()).deadline).toBe(berlin(11, "01:00"));
  });

  it("an outage gives back only what it took from days on", async () => {
    const { time, boot, given } = servers();
    const server = boot();
    time.pass(4 * DAY + 8 * HOUR);
    await server.sweep();
    const match = await server.start({ ...NIM, clock: WEEK });
    await server.look(match.id);
    time.pass(2 * DAY + 8 * HOUR);
    await server.core.outages.beat();
    expect((await match.read()).deadline).toBe(berlin(12, "02:00"));
    expect(await given(match)).toEqual([8 * HOUR]);
    expect(verify(await match.log(), catalog).ok).toBe(true);
  });
});

describe("a reminder", () => {
  async function remindedAt(at, subscribesAfter = 0) {
    const { match, clock, subscribe, told, sweep, sent } = await timed(WEEK, NIM, at);
    clock.pass(subscribesAfter);
    await subscribe(match, 1);
    await told(match);
    while (!sent.some(({ json }) => json.type === "match.reminder") && !(await match.read()).result) {
      clock.pass(360);
      await sweep();
    }
    return new Date(clock.now()).toJSON();
  }

  it("goes with a fifth of the running time left, before the weekend if need be", async () => {
    expect(await remindedAt(FRIDAY_EVENING)).toBe(berlin(11, "13:12"));
    expect(await remindedAt(berlin("08", "02:00"))).toBe(berlin("08", "21:12"));
  });

  it("that is overdue on a day off waits for its end", async () => {
    expect(await remindedAt(berlin("08", "02:00"), DAY)).toBe(berlin(11));
  });
});

describe("a clock's days off", () => {
  const refusalTo = async (changes) => {
    const answer = await rig().post("/matches", { ...NIM, clock: { ...WEEK, ...changes } });
    return `${refusalOf(answer)} ${answer.body.detail}`;
  };
  const dates = (count) =>
    Array.from({ length: count }, (_, day) => new Date(day * DAY * 1000).toJSON().slice(0, 10));

  it.each([
    [{ timeZone: undefined }, "clock.timeZone: Days off need a time zone"],
    [{ timeZone: "Europe/Atlantis" }, "clock.timeZone: Give an IANA time zone"],
    [{ timeZone: "+01:00" }, "clock.timeZone: Give an IANA time zone"],
    [{ daysOff: ["sat", "2027-02-30"] }, "clock.daysOff.1: Give a weekday"],
    [{ daysOff: "mon tue wed thu fri sat Sunday".split(" ") }, "clock.daysOff: A week must have a day on"],
    [{ daysOff: dates(61) }, "clock.daysOff: Give at most 60 dates"],
  ])("are refused with %j", async (changes, cause) => {
    expect(await refusalTo(changes)).toContain(`400 invalid-request ${cause}`);
  });

  it("may be untidy, or none", async () => {
    const clockFrom = async (clock) => (await (await timed(clock)).match.read()).clock;
    expect(await clockFrom({ ...WEEK, daysOff: [" Saturday", "SUN", "sat"] })).toEqual(WEEK);
    expect(await clockFrom({ secondsPerMove: DAY, daysOff: [], timeZone: null })).toEqual({
      secondsPerMove: DAY,
    });
    expect((await clockFrom({ ...WEEK, daysOff: ["sat", ...dates(60)] })).daysOff).toHaveLength(61);
  });
});

describe("a log from a machine with other zone data", () => {
  async function edited(edit) {
    const { match } = await timed({ ...WEEK, secondsInReserve: HOUR });
    await match.move(1, TAKE_ONE);
    const log = await match.log();
    edit(log);
    return verify(log, catalog);
  }

  it("keeps its own deadlines, and verifies with a warning", async () => {
    const verdict = await edited((log) => Object.assign(log[4].payload, { deadline: berlin(11, "20:00") }));
    expect(verdict).toMatchObject({ ok: true, match: { deadline: berlin(11, "20:00") } });
    expect(verdict.unchecked.join()).toContain("deadlines in 1 of the records, from record 5 on");
    expect((await edited(() => {})).unchecked.join()).not.toContain("deadlines in");
  });

  it("verifies with a warning where its zone is unknown", async () => {
    const { unchecked } = await edited((log) => {
      log[0].payload.clock.timeZone = "Europe/Atlantis";
      log[4].payload.deadline = berlin(11, "20:00");
    });
    expect(unchecked.join()).toContain('"Europe/Atlantis"');
  });

  it("fails if it leaves a deadline out, or has one without days off", async () => {
    expect(await edited((log) => delete log[4].payload.deadline)).toMatchObject({ ok: false, number: 5 });
    expect(await edited((log) => delete log[0].payload.clock.daysOff)).toMatchObject({
      ok: false,
      number: 4,
    });
  });
});

const GAMES = {
  nim: { ...NIM, options: { heaps: [30] } },
  "a solo game": { type: "2048" },
  "a game with setups": { ...ONLY_FORWARD, options: { width: 8, height: 30, first: 1 } },
  "a game where all move at once": { type: "acme.taps", seats: ["me", "invite", "invite"] },
  "a game that seats leave": { type: "acme.walk", seats: ["me", "invite", "invite"] },
};

it.each(Object.keys(GAMES))("every clock in %s agrees with a minute-by-minute count", async (name) => {
  const step = fc.record({
    minutes: fc.nat(420),
    act: fc.constantFrom("play", "play", "play", "extend", "undo"),
  });
  const run = fc.record({
    timeZone: fc.constantFrom("America/St_Johns", "America/Havana", "Asia/Kolkata"),
    daysOff: fc.constantFrom(["sun"], ["2027-03-13"]),
    reserve: fc.constantFrom(0, 400),
    start: fc.constantFrom(1, 500),
    steps: fc.array(step, { minLength: 8, maxLength: 8 }),
  });
  const property = fc.asyncProperty(run, async ({ reserve, start, steps, ...days }) => {
    const terms = {
      secondsPerMove: 300 * 60,
      secondsToStart: start * 60,
      secondsInReserve: reserve * 60 || null,
    };
    const { match, clock, store } = await timed({ ...terms, ...days }, GAMES[name], "2027-03-13T01:00:00Z");
    let view = await match.read();
    const seats = view.seats.map(() => ({ reserve, turn: Math.max(300, start), deadline: 0 }));
    const begin = (seat) => {
      seats[seat - 1].deadline = afterMinutes(
        days,
        clock.now(),
        seats[seat - 1].turn + seats[seat - 1].reserve,
      );
    };
    view.turn.forEach(begin);
    for (const { minutes, act } of steps) {
      const [before, seat] = [view, view.turn.at(minutes % 2 ? 0 : -1)];
      const own = seats[seat - 1];
      const soonest = Math.min(...view.turn.map((one) => seats[one - 1].deadline));
      expect(Date.parse(view.deadline)).toBe(soonest);
      clock.pass(minutes * 60);
      if (clock.now() >= soonest) {
        expect((await match.log())[view.last].date).toBe(new Date(soonest).toJSON());
        break;
      }
      const giver = view.seats.length - view.turn.length > 0 && (seat % view.seats.length) + 1;
      if (act === "extend" && giver && view.phase === "playing") {
        await match.post(giver, "extend", { seconds: 200 * 60 });
        own.deadline = afterMinutes(days, own.deadline, 200);
        view = await match.read();
      } else if (act === "undo" && view.ply > 0 && seats.length === 1) {
        view = (await match.post(1, "undo")).body.match;
        begin(1);
      } else {
        own.reserve = Math.min(own.reserve, minutesBetween(days, clock.now(), own.deadline));
        own.turn = 300;
        const sent = view.phase === "playing" ? { move: (await match.read(seat)).moves[0] } : null;
        const setup = { rows: Array(8).fill(0) };
        view = (await match.post(seat, sent ? "moves" : "prepare", sent ?? { setup })).body.match;
        if (view.result) break;
        const isDealt = view.phase !== before.phase;
        view.turn.filter((one) => isDealt || one === seat || !before.turn.includes(one)).forEach(begin);
      }
      for (const { player, deadline } of view.active ?? [])
        expect(Date.parse(deadline)).toBe(seats[player - 1].deadline);
      if (reserve) expect(view.reserves).toEqual(seats.map((one) => one.reserve * 60));
    }

    const [log, served] = [await match.log(), await match.read()];
    const { rules } = catalog.find(served.type);
    expect(served).toMatchObject(log.reduce((folded, record) => evolve(folded, record, rules), null));
    expect(await rig({ store, clock, games: FORMAT_2_GAMES }).at(match.id, []).read()).toEqual(served);
    expect(verify(log, catalog).unchecked.join()).not.toContain("deadlines in");
  });
  await fc.assert(property, { seed: 26, numRuns: 20 });
});

describe("a fair start", () => {
  const FAIR = { secondsPerMove: 30, secondsToStart: 600 };
  const left = async ({ match, clock }) => (Date.parse((await match.read()).deadline) - clock.now()) / 1000;

  it("gives each seat's first move the longer time, and no other", async () => {
    const table = await timed(FAIR);
    const times = [];
    for (const seat of [1, 2, 1]) {
      times.push(await left(table));
      await table.match.move(seat, TAKE_ONE);
    }
    expect(times).toEqual([600, 600, 30]);
    expect(await left(await timed({ ...FAIR, secondsToStart: 5 }))).toBe(30);
  });

  it("is kept by a seat that prepared before any clock ran", async () => {
    const table = await timed(FAIR, ONLY_FORWARD, FRIDAY_EVENING, { join: false });
    const { match, post } = table;
    await match.post(1, "prepare", { setup: { rows: [0, 0] } });
    match.tokens[1] = (await post(`${match.path}/join`, { invite: match.seats[1].invite })).body.token;
    expect(await left(table)).toBe(600);
    await match.post(2, "prepare", { setup: { rows: [0, 0] } });
    expect(await left(table)).toBe(600);
    await match.move(1, { column: 0, steps: 1 });
    expect(await left(table)).toBe(30);
  });
});

it.each([
  [{ secondsPerMove: 10 }, { secondsToJoin: 60, secondsToStart: 60 }],
  [{ secondsPerMove: 10, secondsToJoin: 900 }, { secondsToStart: 900 }],
  [{ secondsPerMove: 10, secondsToJoin: 5, secondsToStart: 20 }, {}],
  [WEEK, { secondsToJoin: DAY, secondsToStart: DAY }],
])("a league with the clock %j gives its fixtures %j too", async (clock, defaults) => {
  const { league, api } = leagueRig();
  const [{ match }] = await (await league(["Ann", "Bob"], { clock })).open();
  expect((await api.get(`/matches/${match}`)).body.clock).toEqual({ ...clock, ...defaults });
});
