// What a synthesis that really builds would upload: the bundles, their variables, the edge function and the site.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { EDGE_HEADERS } from "../../packages/lambda/edge.ts";
import { readApiSettings, readSenderSettings } from "../../packages/lambda/environment.ts";
import { ROOT } from "../support/server.ts";
import { runEdge, VIEWER_ADDRESS } from "./testing/edge.ts";
import { IN_USE } from "./testing/settings.ts";
import type { Stack } from "./testing/stack.ts";
import { synth } from "./testing/synth.ts";
import { makeWorkspace, type Workspace } from "./testing/workspace.ts";

const EDGE_FUNCTION_BYTES = 10_240;

let workspace: Workspace;
let stack: Stack;
let bundles: Record<string, string>;

beforeAll(async () => {
  workspace = await makeWorkspace();
  ({ bundles, ...stack } = await synth(workspace, { stage: "production", settings: IN_USE, build: true }));
}, 300_000);
afterAll(() => workspace.remove());

test("esbuild is in no function", () => {
  for (const folder of Object.values(bundles).map((bundle) => dirname(bundle)))
    for (const file of readdirSync(folder))
      expect(readFileSync(join(folder, file), "utf8").includes("ESBUILD_"), file).toBe(false);
});

// Each is known by a string that minifying keeps.
test.each([
  ["jschardet/build/chardet.js", "no_match_encoding", false],
  ["luxon/src/datetime.js", "Invalid DateTime", false],
  // The site reads a league's pasted names with it.
  ["csv-parse/lib/api/index.js", "CSV_MAX_RECORD_SIZE", true],
])(
  "%s, which only reads files, is in no function, and in the site only if needed",
  (source, mark, inSite) => {
    const hasMark = (path: string) => readFileSync(path, "utf8").includes(mark);
    expect(hasMark(join(ROOT, "node_modules", source))).toBe(true);
    const ofFunctions = Object.values(bundles)
      .map(dirname)
      .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
    const ofSite = stack.one("dynamic", "SiteAssetFiles").files.map(({ source }) => source);
    expect([ofFunctions.filter(hasMark), ofSite.some(hasMark)]).toEqual([[], inSite]);
  },
);

test.each([
  ["Api", readApiSettings],
  ["Follower", readSenderSettings],
  ["Sweep", readSenderSettings],
])("%s is given exactly the variables that it reads", (name, readSettings) => {
  const given = stack.variables(name);
  const read = new Set<string>();
  readSettings(new Proxy(given, { get: (_, key: string) => read.add(key) && given[key] }));
  expect(read).toEqual(new Set(Object.keys(given).filter((key) => !key.startsWith("SST_"))));
});

test.each(["Api", "Follower", "Sweep"])(
  "%s logs to its own group, without Lambda's lines for each run",
  (name) => {
    expect(stack.one("lambda/function", name).loggingConfig).toEqual({
      logFormat: "JSON",
      logGroup: expect.stringContaining(name),
      systemLogLevel: "WARN",
    });
  },
);

describe("the edge function", () => {
  const edge = (path: string, headers = {}) =>
    runEdge(stack, new Request(stack.outputs.url + path, { headers }));

  test("is within CloudFront's size limit", () => {
    expect(Buffer.byteLength(stack.one("cloudfront/function").code)).toBeLessThan(EDGE_FUNCTION_BYTES);
  });

  test("vouches for a request to the API, over what the viewer claims", async () => {
    const claims = { [EDGE_HEADERS.secret]: "guess", [EDGE_HEADERS.address]: "192.0.2.9" };
    const { uri, headers } = await edge("/api/v1/games", { ...claims, Authorization: "Bearer token" });
    expect(uri).toBe("/api/v1/games");
    expect(headers).toMatchObject({
      [EDGE_HEADERS.secret]: stack.variables("Api").TURNLOG_EDGE_SECRET,
      [EDGE_HEADERS.address]: VIEWER_ADDRESS,
      authorization: "Bearer token",
    });
  });

  test.each(["/healthz", "/lobby/old", "/assets/gone"])("answers %s with 404", async (path) => {
    expect((await edge(path)).statusCode).toBe(404);
  });

  test.each([
    ["/organise", "/index.html"],
    ["/", "/index.html"],
    ["/lobby", "/index.html"],
    ["/l/0b0e7c52-3c0f-4c53-9d5e-1f6f1f0c9a11", "/index.html"],
    ["/me", "/index.html"],
    ["/p/0b0e7c52-3c0f-4c53-9d5e-1f6f1f0c9a11", "/index.html"],
    ["/m/0b0e7c52-3c0f-4c53-9d5e-1f6f1f0c9a11", "/index.html"],
    ["/m/0b0e7c52-3c0f-4c53-9d5e-1f6f1f0c9a11/", "/index.html"],
    ["/reference", "/reference.html"],
    ["/assets/gone.js", "/assets/gone.js"],
  ])("sends %s to the bucket's %s, without the secret", async (path, file) => {
    const { origin, uri, headers } = await edge(path);
    expect({ origin, uri }).toEqual({ origin: "siteassetsbucket.invalid", uri: file });
    expect(headers).not.toHaveProperty(EDGE_HEADERS.secret);
  });
});

describe("the site", () => {
  test("has its hashed files cached for good, and the rest revalidated", () => {
    const { files } = stack.one("dynamic", "SiteAssetFiles");
    expect(files.map(({ key }) => key)).toEqual(
      expect.arrayContaining(["index.html", expect.stringMatching(/^assets\//)]),
    );
    for (const { key, cacheControl, contentType } of files) {
      const hashed = /^assets\/(.+-)?[\w-]{8}\.\w+$/.test(key);
      expect(cacheControl, key).toBe(hashed ? "public, max-age=31536000, immutable" : "no-cache");
      expect(contentType, key).not.toBe("application/octet-stream");
    }
  });
});
