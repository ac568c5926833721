import { setImmediate } from "node:timers/promises";
import { expect } from "vitest";
import { bareApi } from "../../api/testing/caller.ts";
import { manualClock } from "../../api/testing/matches.ts";
import { StoreUnavailable } from "../../log/errors.ts";
import { memoryStore } from "../../log/memory.ts";
import { createFollower } from "../follower.ts";
import { isListRow } from "../lists/projections.ts";

export const SOLO = { type: "2048", options: { size: 3 } };

/** Timers that ring only when told that time has passed. */
export function manualTimers() {
  let time = 0;
  let alarms = [];
  return {
    sleep: (ms) => new Promise((ring) => alarms.push({ at: time + ms, ring })),
    async elapse(ms) {
      time += ms;
      for (const { at, ring } of alarms) if (at <= time) ring();
      alarms = alarms.filter(({ at }) => at > time);
      await setImmediate();
    },
  };
}

/** One process, as on Lambda: its follower looks only when told to, and what it sends is kept in `sent`. */
export function rig({ store = memoryStore(), clock = manualClock(), games = [], ...options } = {}) {
  const errors = [];
  const sent = [];
  const network = { answer: async (_request) => ({ status: 200 }) };
  const send = (request) => {
    sent.push({
      ...request,
      json: request.headers["Content-Type"]?.includes("json") ? JSON.parse(request.body) : null,
    });
    return network.answer(request);
  };
  const api = bareApi(
    { store, games, now: clock.now, onError: (error) => errors.push(error) },
    { originOf: () => "https://games.example" },
  );
  const logged = [];
  const { sleep, elapse } = manualTimers();
  const onDeliveryFailure = (line) => logged.push(line);
  const follower = createFollower(api.core, { send, sleep, onDeliveryFailure, ...options });

  /** Subscribes a seat, or with 0 the host, at a URL that ends with the seat's number. */
  async function subscribe(match, seat, body = {}) {
    const token = seat === 0 ? match.host : match.tokens[seat - 1];
    const target = "push" in body ? body : { url: `https://hooks.example/${seat}`, ...body };
    const answer = await api.post(`${match.path}/subscriptions`, target, { token });
    if (answer.status !== 201) throw new Error(answer.text);
    return answer.body;
  }

  /** Looks at a match, and returns the webhooks that this sent, such as "2 turn", by seat and then in order. */
  async function told(match) {
    const from = sent.length;
    await follower.look(match.id);
    return sent
      .slice(from)
      .sort((a, b) => a.json.data.player - b.json.data.player)
      .map(({ json }) => `${json.data.player} ${json.type.replace("match.", "")}`);
  }

  return { ...api, ...follower, subscribe, told, store, clock, sent, network, errors, logged, elapse };
}

export async function sideRows({ side }, keep = (_row) => true) {
  const rows = [];
  for await (const row of side.rows()) if (keep(row)) rows.push(row);
  return rows.sort((a, b) => `${a.partition} ${a.key}`.localeCompare(`${b.partition} ${b.key}`));
}

/** All that is left of a subscription that has ended: its hash, for a backup to go by. */
export const ENDED = [
  { partition: expect.any(String), key: expect.stringMatching(/^ended#[0-9a-f]{32}$/), value: {} },
];

export const listRows = (store) => sideRows(store, isListRow);

/** The same store, with `before(method, args)` awaited ahead of each call to its side table. */
export function watchingSide(store, before) {
  const watched = ["get", "put", "putIfAbsent", "delete", "list"].map((method) => [
    method,
    async (...args) => {
      await before(method, args);
      return store.side[method](...args);
    },
  ]);
  return { ...store, side: { ...store.side, ...Object.fromEntries(watched) } };
}

/** The same store, for a process that dies once it has made `writes` writes to the side table. */
export function dyingAfter(store, writes) {
  let left = writes;
  return watchingSide(store, (method) => {
    if (method !== "get" && method !== "list") left--;
    if (left < 0) throw new StoreUnavailable("The process has died.");
  });
}
