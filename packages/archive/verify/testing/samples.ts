import * as z from "zod";
import { testApi } from "../../../api/testing/harness.ts";
import { FORMAT_2_GAMES } from "../../../games/testing/format-2.ts";
import { makeCatalog } from "../../../referee/catalog.ts";

/** A game of one's own, with a hidden setup that play needs and a draw after each move. */
export const race = {
  version: 1,
  title: "Race",
  description: "Roll until the total passes the sum of the two hidden lengths.",
  players: { min: 2, max: 2 },
  schemas: {
    options: z.strictObject({}),
    setup: z.strictObject({ length: z.int().min(10) }),
    move: z.strictObject({}),
    state: z.strictObject({ left: z.int() }),
  },
  rules: {
    type: "acme.race",
    reveal: () => "deal",
    open: ({ setups: [one, two] }) => ({ left: one.length + two.length }),
    moves: () => [{}],
    illegalMove: () => null,
    draw: (_position, _move, random) => ({ die: random(6) + 1 }),
    apply: ({ state }, _move, draw) => ({ left: state.left - draw.die }),
    outcome: ({ state, turn }) => (state.left > 0 ? null : { winner: 3 - turn }),
  },
};

const games = [race, ...FORMAT_2_GAMES];
export const catalog = makeCatalog(games);

/** Text that a spreadsheet, a CSV parser or a terminal could take for something else. */
export const AWKWARD = [
  "=1+1",
  'a;=HYPERLINK("x"), +2,-3;"@SUM(A1)',
  "a,type,name,number,status,payload,player,date,b",
  "two\r\nlines\tand a \\ backslash",
  "Привет, ёж! 你好 🎲",
  "\u001b[2J\u009b2J\u2028\ufffd",
];

/** An API whose clock moves on by an odd number of milliseconds at each reading, and by `wait`. */
export function table(options = {}) {
  let time = Date.parse("2026-12-25T14:03:05.678Z");
  const api = testApi({ games, now: () => (time += 7), ...options });
  async function start(body, how?) {
    const match = await api.start(body, how);
    const must = async (seat, action, body?, more?) => {
      const answer = await match.post(seat, action, body, more);
      if (answer.status !== 201) throw new Error(answer.text);
      return answer.body;
    };
    /** Plays the first legal move up to `most` times, or until the match ends. */
    const play = async (most = 1000) => {
      for (let view = await match.read(); !view.result && most-- > 0; ) {
        const [move] = (await match.read(view.turn[0])).moves;
        view = (await must(view.turn[0], "moves", { move })).match;
      }
    };
    const asHost = (action) => must(0, action, undefined, { token: match.host });
    return { ...match, must, play, asHost };
  }
  return { ...api, start, wait: (ms) => (time += ms) };
}

const clock = { secondsPerMove: 90, secondsToJoin: 100 };
const twoRows = { width: 2, height: 6 };

/** Ways to finish a match, by name. Each returns the match. */
const STORIES = {
  async nim({ start }) {
    const match = await start({ type: "nim", name: "Аня", clock });
    await match.play();
    return match;
  },
  async "only-forward"({ start }) {
    const match = await start({ type: "only-forward", options: twoRows });
    await match.must(2, "prepare", { setup: { rows: [2, 0] } });
    await match.must(1, "prepare", { setup: { rows: [0, 1] } });
    await match.play();
    return match;
  },
  async "2048 with undo"({ start }) {
    const match = await start({ type: "2048", options: { size: 5 } });
    await match.play(40);
    for (const to of [39, 32, 16, 3, 0]) {
      await match.must(1, "undo", { to });
      await match.play(5);
    }
    await match.must(1, "resign");
    return match;
  },
  async "nineteen for three"({ start }) {
    const match = await start({
      type: "nineteen",
      seats: ["me", "invite", "invite"],
      options: { first: "random", width: 4 },
    });
    await match.play();
    return match;
  },
  async "a computer, a hint and an undo"({ start }) {
    const match = await start({
      type: "only-forward",
      options: { height: 32 },
      seats: ["me", "computer:easy"],
    });
    await match.must(1, "prepare", { setup: { rows: [0, 0, 0, 0, 0, 0, 0, 0] } });
    await match.must(1, "hint");
    await match.play(2);
    await match.must(1, "undo");
    await match.play();
    return match;
  },
  async "two computers"({ start }) {
    const match = await start({ type: "nim", seats: ["computer:easy", "computer:expert"] });
    while (!(await match.read()).result);
    return match;
  },
  async "undo requests"({ start }) {
    const match = await start({ type: "nim" });
    await match.play(3);
    for (const accept of [false, true]) {
      await match.must(1, "undo");
      await match.must(2, "undo/answer", { accept });
    }
    await match.must(2, "undo");
    await match.must(2, "undo/answer", { accept: false });
    await match.must(2, "resign");
    return match;
  },
  async "time given, and a tie"({ start, post }) {
    const match = await start({ type: "nim", clock: { secondsPerMove: 600, secondsInReserve: 60 } });
    await match.must(2, "extend", { seconds: 60 });
    const { key } = (await post("/profiles")).body;
    await post("/me/matches", { match: match.id, token: match.tokens[0] }, { token: key });
    await match.must(1, "tie");
    await match.must(2, "tie");
    return match;
  },
  async "talk, reseats and a rematch"({ start, post }) {
    const match = await start({ type: "nim", name: "=cmd|' /c calc'!A1", seats: ["invite", "invite"] });
    for (const text of AWKWARD) await match.must(1, "messages", { text });
    match.tokens[0] = (await match.must(1, "seats/1/reset")).token;
    const { invite } = await match.asHost("seats/2/reset");
    await match.play(1);
    match.tokens[1] = (await post(`${match.path}/join`, { invite, name: "Bo", kind: "bot" })).body.token;
    await match.play();
    await match.must(2, "messages", { text: "again?" });
    await match.must(2, "rematch");
    await match.asHost("seats/1/reset");
    return match;
  },
  async "an open seat left after its setup"({ start, post }) {
    const match = await start({ type: "only-forward", options: twoRows, seats: ["open", "open"] });
    const sit = async (seat) => {
      match.tokens[seat - 1] = (await post(`${match.path}/join`)).body.token;
      await match.must(seat, "prepare", { setup: { rows: [seat, 0] } });
    };
    await sit(1);
    await match.must(1, "resign");
    await sit(1);
    await sit(2);
    await match.play();
    return match;
  },
  async "the rematch itself"({ start, at }) {
    const first = await start({ type: "nim", seats: ["me", "me"] });
    await first.play();
    await first.must(2, "rematch");
    const match = at((await first.must(1, "rematch")).match.id, first.tokens);
    await match.post(1, "resign");
    return match;
  },
  async "a late move"({ start, wait }) {
    const match = await start({ type: "nim", clock });
    for (let moves = 0; moves < 7; moves++) {
      wait(89_500);
      await match.play(1);
    }
    wait(500_000);
    return match;
  },
  async "nobody joins"({ start, wait }) {
    const match = await start({ type: "nim", clock, seats: ["me", "open"] });
    wait(500_000);
    return match;
  },
  async "a late setup"({ start, wait }) {
    const match = await start({ type: "only-forward", options: twoRows, clock });
    await match.must(1, "prepare", { setup: { rows: [0, 1] } });
    wait(500_000);
    return match;
  },
  async "cancelled by the host"({ start }) {
    const match = await start({ type: "only-forward", options: twoRows }, { join: false });
    await match.must(1, "prepare", { setup: { rows: [0, 1] } });
    await match.asHost("seats/2/reset");
    await match.asHost("resign");
    return match;
  },
  async "x- with setups shown at the finish"({ start }) {
    const match = await start({ type: "x-Морской бой ", options: { prepare: "finish", "=a": [-1, "-1"] } });
    for (const seat of [1, 2]) await match.must(seat, "prepare", { setup: { ships: [seat, 1.5e300] } });
    await match.must(1, "moves", { move: { shot: "a1" }, next: 1 });
    await match.must(1, "moves", { move: { shot: "a2" } });
    await match.must(2, "moves", { finish: { winner: 1 } });
    return match;
  },
  async "x- ended by a move"({ start }) {
    const match = await start({ type: "x-go", options: { prepare: "deal", first: "random" }, seats: ["me"] });
    await match.must(1, "prepare", { setup: {} });
    await match.must(1, "moves", { move: {}, finish: { winner: null } });
    return match;
  },
  async "a game of one's own"({ start }) {
    const match = await start({ type: "acme.race" });
    for (const seat of [1, 2]) await match.must(seat, "prepare", { setup: { length: 10 } });
    await match.play();
    return match;
  },
  async "sealed bids"({ start }) {
    const match = await start({ type: "acme.bids", options: { bonus: true }, seats: ["me", "me", "me"] });
    for (const seat of [3, 1, 2]) await match.must(seat, "prepare", { setup: { bonus: seat } });
    await match.play(4);
    await match.must(2, "moves", { move: { knock: true } });
    await match.must(3, "resign");
    await match.play();
    return match;
  },
  async "an open game that two leave"({ start, wait }) {
    const match = await start({
      type: "acme.walk",
      options: { first: "random" },
      seats: ["me", "me", "me"],
      clock,
    });
    await match.play(2);
    wait(100_000);
    await match.play(1);
    wait(100_000);
    return match;
  },
};

export const SAMPLES = Object.keys(STORIES);

const played = new Map();

/** The log of a finished match, played through the API once. Each call gets a copy of its own. */
export async function sample(name) {
  if (!played.has(name)) played.set(name, await (await STORIES[name](table())).log());
  return structuredClone(played.get(name));
}

/** The log with its dates cut to a step, as a spreadsheet shows them. */
export function withCutDates(records, step, round = Math.floor) {
  return records.map((record) => ({
    ...record,
    date: new Date(round(Date.parse(record.date) / step) * step).toISOString(),
  }));
}
