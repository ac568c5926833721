import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { Webhook } from "standardwebhooks";
import { describe, expect, it, onTestFinished } from "vitest";
import { bareApi } from "../../packages/api/testing/caller.ts";
import { verify } from "../../packages/archive/verify/log.ts";
import { createFollower } from "../../packages/follower/follower.ts";
import { listRows } from "../../packages/follower/testing/rig.ts";
import { rebuildLists } from "../../packages/follower/upkeep/reindex.ts";
import { FORMAT_2_GAMES as games } from "../../packages/games/testing/format-2.ts";
import { memoryStore } from "../../packages/log/memory.ts";
import { openStore } from "../../packages/log/open.ts";
import { startDynalite } from "../../packages/log/testing/dynalite.ts";
import { makeCatalog } from "../../packages/referee/catalog.ts";
import { RELEASE } from "../../scripts/run.mjs";
import { ROOT } from "../support/server.ts";

const RELEASED = join(ROOT, "tests/released");
const releases = readdirSync(RELEASED).filter((name) => name.startsWith("samples-"));
const linesOf = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Each store as a release left it: raw items and raw files. */
const STORES = {
  async dynamodb(folder) {
    const engine = await startDynalite();
    onTestFinished(engine.close);
    for (const [name, TableName] of [
      ["log", engine.table],
      ["side", engine.sideTable],
    ]) {
      for (const Item of linesOf(join(folder, `dynamodb-${name}.jsonl`)))
        await engine.client.send(new PutItemCommand({ TableName, Item }));
    }
    return engine.store;
  },
  async dir(folder) {
    const copy = mkdtempSync(join(tmpdir(), "turnlog-"));
    onTestFinished(() => rmSync(copy, { recursive: true }));
    cpSync(join(folder, "dir"), copy, { recursive: true });
    return openStore(`dir:${copy}`);
  },
};

/** Takes a match a step further by whatever it is waiting for, then ends it. */
async function playOn(match, { invite }) {
  const step = async (seat, action, body) => {
    const answer = await match.post(seat, action, body);
    expect(answer.status, answer.text).toBe(201);
    return answer.body;
  };
  let view = await match.read();
  if (view.phase === "joining") ({ match: view, token: match.tokens[1] } = await step(0, "join", { invite }));
  if (view.phase === "preparing")
    view = (await step(view.turn[0], "prepare", { setup: { rows: [0, 0] } })).match;
  if (view.undoRequest)
    view = (await step(view.undoRequest.awaiting[0], "undo/answer", { accept: true })).match;
  if (view.phase === "playing") {
    const { moves } = await match.read(view.turn[0]);
    view = (await step(view.turn[0], "moves", { move: moves?.[0] ?? {}, after: view.last })).match;
  }
  if (view.phase === "playing") await step(1, "resign");
  await step(1, "rematch");
}

it("has samples of what this release stores", () => {
  expect(releases).toContain(`samples-${RELEASE}`);
});

describe.each(releases.flatMap((release) => Object.keys(STORES).map((kind) => [release, kind])))(
  "%s in %s",
  (release, kind) => {
    const folder = join(RELEASED, release);
    const { now, matches, repeats } = JSON.parse(readFileSync(join(folder, "samples.json"), "utf8"));
    const open = async () => bareApi({ store: await STORES[kind](folder), games, now: () => now });

    it("gives every answer that it gave, though it may add fields", async () => {
      const api = await open();
      for (const { path, token, answer } of linesOf(join(folder, "answers.jsonl"))) {
        const { body, text } = await api.get(path, { token });
        expect({ answer: body ?? text }, path).toMatchObject({ answer });
      }
      for (const { path, body, token, key, answer } of repeats) {
        expect(await api.post(path, body, { token, key }), path).toMatchObject({ status: 200, body: answer });
      }
    });

    it("has, once every log has had a look, the lists that a rebuild makes", async () => {
      const { core, get } = await open();
      const { store } = core;
      const follower = createFollower(core, { send: async () => ({ status: 200 }) });
      for await (const id of store.log.names()) await follower.look(id);
      const rebuilt = { ...store, side: memoryStore().side };
      await rebuildLists(rebuilt, { games, now: () => now });
      expect(await listRows(store)).toEqual(await listRows(rebuilt));
      for (const { path, token, answer } of linesOf(join(folder, "answers.jsonl"))) {
        const { body, text } = await get(path, { token });
        expect({ answer: body ?? text }, path).toMatchObject({ answer });
      }
    });

    it("plays on with its tokens to logs that verify, and still tells its subscriber", async () => {
      const api = await open();
      const { secret } = repeats.find(({ answer }) => answer.secret).answer;
      const heard = [];
      const send = async ({ body, headers }) => {
        if (!headers["webhook-id"]) return { status: 200 };
        const expected = new Webhook(secret).sign(
          headers["webhook-id"],
          new Date(headers["webhook-timestamp"] * 1000),
          body,
        );
        heard.push([JSON.parse(body).type, headers["webhook-signature"] === expected]);
        return { status: 200 };
      };
      for (const sample of matches) {
        const match = api.at(sample.id, [...sample.tokens]);
        await playOn(match, sample);
        await createFollower(api.core, { send }).look(sample.id);
        expect(verify(await match.log(), makeCatalog(games)), sample.title).toMatchObject({
          ok: true,
          match: { phase: "finished" },
        });
      }
      expect(heard).toContainEqual(["match.finished", true]);
    });
  },
);
