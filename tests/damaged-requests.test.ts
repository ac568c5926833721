import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { bareApi } from "../packages/api/testing/caller.ts";
import { ONLY_FORWARD, playOut } from "../packages/api/testing/matches.ts";
import { memoryStore } from "../packages/log/memory.ts";
import { namesIn } from "./simulation/checks.ts";
import { damaged, valuesOf } from "./support/generate.ts";

const RUNS = 150;
const document = (await bareApi({ store: memoryStore() }).get("/openapi.json")).body;
const resolve = (part) =>
  part.$ref
    ? resolve(
        part.$ref
          .split("/")
          .slice(1)
          .reduce((found, key) => found[key], document),
      )
    : part;
const operations = Object.entries(document.paths).flatMap(([path, item]) =>
  Object.entries(item).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
);

/** Matches of every game and in every phase, so that a request gets past the first refusal. */
async function matchesOn(api) {
  const both = { seats: ["me", "me"] };
  const playing = [
    { type: "nim", ...both },
    { type: "2048" },
    { type: "nineteen", options: { width: 4, level: "easy" } },
    { type: "x-any", ...both },
  ];
  const others = [
    ONLY_FORWARD,
    { type: "nim", seats: ["me", "open"] },
    { type: "x-any", options: { prepare: "deal" } },
  ];
  const matches = await Promise.all([...playing, ...others].map((body) => api.start(body)));
  const finished = await api.start({ type: "nim", ...both });
  await playOut(finished);
  return [...matches, finished];
}

function requestsFor({ parameters = [], requestBody }) {
  const text = (schema) =>
    fc
      .oneof(valuesOf(schema, resolve), damaged(valuesOf(schema, resolve)))
      .map((value) => (typeof value === "string" ? value : JSON.stringify(value)));
  const within = (place) =>
    fc.record(
      Object.fromEntries(
        parameters
          .map(resolve)
          .filter((one) => one.in === place)
          .map(({ name, schema }) => [name, text(schema)]),
      ),
      place === "path" ? {} : { requiredKeys: [] },
    );
  const body = requestBody && valuesOf(resolve(requestBody).content["application/json"].schema, resolve);
  const cutShort =
    body && fc.tuple(body, fc.nat(40)).map(([value, at]) => JSON.stringify(value).slice(0, at));
  return fc.record({
    match: fc.nat(),
    strayId: fc.nat(15),
    path: within("path"),
    query: within("query"),
    headers: within("header"),
    body: body
      ? fc.oneof(body.map(JSON.stringify), damaged(body).map(JSON.stringify), cutShort, fc.uint8Array())
      : fc.constant(undefined),
  });
}

it.each(operations)(
  "$operationId never fails on a generated or damaged request, and stores nothing that it refuses",
  async (operation) => {
    const store = memoryStore();
    const errors = [];
    const api = bareApi({ store, onError: (error) => errors.push(error) });
    const matches = await matchesOn(api);
    const newKey = async () => (await api.post("/profiles")).body.key;
    const writes = [
      vi.spyOn(store.log, "append"),
      vi.spyOn(store.side, "put"),
      vi.spyOn(store.side, "putIfAbsent"),
    ];
    const written = () =>
      writes.flatMap((spy) => spy.mock.settledResults).filter(({ value }) => value !== false).length;

    const property = fc.asyncProperty(
      requestsFor(operation),
      async ({ match, strayId, path, query, headers, body }) => {
        const { id, tokens } = matches[match % matches.length];
        const parts = { ...path, ...(strayId > 0 && { id }) };
        const url = operation.path.replace(/\{(\w+)\}/g, (_, name) =>
          encodeURIComponent(`${parts[name]}`.toWellFormed()),
        );
        const sendable = Object.entries(headers).map(([name, value]) => [
          name,
          `${value}`.replace(/[^ -~]/g, ""),
        ]);
        const token = operation.path.startsWith("/me") ? await newKey() : tokens[0];
        const before = written();
        const answer = await api.request(operation.method, `${url}?${new URLSearchParams(query)}`, {
          body,
          token,
          headers: Object.fromEntries(sendable),
        });
        expect(errors).toEqual([]);
        if (answer.status < 400) return;
        const problem = { status: answer.status, code: expect.any(String), detail: expect.any(String) };
        // Its clients read the protocol's own errors.
        const ofProtocol = operation.path === "/mcp" && answer.body.jsonrpc;
        expect(answer.body).toMatchObject(ofProtocol ? { error: { message: expect.any(String) } } : problem);
        expect([answer.status < 500, written()]).toEqual([true, before]);
      },
    );
    await fc.assert(property, { seed: 8, numRuns: operation.parameters || operation.requestBody ? RUNS : 1 });

    // Whatever was accepted must open again on a new process.
    const cold = bareApi({ store });
    for (const id of await namesIn(store)) {
      const [{ record }] = await store.log.read(id, 1, 1);
      const path = record.status === "start" ? `/matches/${id}` : `/profiles/${id}`;
      expect((await cold.get(path)).status).toBe(record.status === "removed" ? 404 : 200);
    }
  },
);
