import { createRequire } from "node:module";
import { Hono } from "hono";
import { expect, it } from "vitest";
import { caller, testApi } from "./testing/harness.ts";
import { NIM, refusalOf } from "./testing/matches.ts";

it("runs middleware added with `use`, in order, and lets it refuse or read the body", async () => {
  const { app, post, get } = testApi();
  const seen = [];
  app.use(async (c, next) => {
    c.header("X-Before", "1");
    if (c.req.method === "POST") seen.push((await c.req.json()).type);
    await next();
    c.header("X-After", `${c.res.status}`);
  });
  app.use("/api/v1/lobby", async (c) => c.text("Closed", 403));
  const { status, headers } = await post("/matches", NIM);
  expect([status, headers.get("x-before"), headers.get("x-after"), seen]).toEqual([201, "1", "201", ["nim"]]);
  expect(await get("/lobby")).toMatchObject({ status: 403, text: "Closed" });
});

// Its CommonJS build shares no symbol with the one imported here, as when a program has another version.
const OtherHono = createRequire(import.meta.url)("hono").Hono;

it.each([
  ["", Hono],
  ["/games", Hono],
  ["/games", OtherHono],
])("mounted at %j, keeps its parent's headers and its own errors", async (prefix, Parent) => {
  const parent = new Parent().use(async (c, next) => {
    c.header("X-Parent", "1");
    await next();
  });
  parent.route(prefix || "/", testApi().app);
  parent.get(`${prefix}/api/v1/mine`, (c) => c.text("mine"));
  const { get, post } = caller((path, init) => parent.request(prefix + path, init));
  const [created, unknown] = [await post("/matches", NIM), await get("/nothing")];
  expect([created.status, refusalOf(unknown)]).toEqual([201, "404 not-found"]);
  for (const { headers } of [created, unknown])
    expect([headers.get("x-parent"), headers.get("cache-control")]).toEqual(["1", "no-store"]);
  expect((await get("/mine")).text).toBe("mine");
});

it("keeps its middleware when it is mounted, and reports an unknown route once", async () => {
  const lines = [];
  const { app } = testApi({ onRequest: ({ route, status }) => lines.push([route, status]) });
  app.use("/api/v1/lobby", async (c) => c.text("Closed", 404));
  const parent = new OtherHono().route("/games", app);
  expect(await (await parent.request("/games/api/v1/lobby")).text()).toBe("Closed");
  await parent.request("/games/api/v1/nothing");
  await app.request("/api/v1/nothing");
  expect(lines).toEqual([
    [null, 404],
    [null, 404],
  ]);
});

it("answers an unknown route ahead of its parent's catch-all, and stays mounted after a late `use`", async () => {
  const { app } = testApi();
  const parent = new OtherHono().route("/", app).get("*", (c) => c.html("A page"));
  app.use((_c, next) => next());
  const { get } = caller((path, init) => parent.request(path, init));
  expect([refusalOf(await get("/nothing")), (await get("/games")).status]).toEqual(["404 not-found", 200]);
});
