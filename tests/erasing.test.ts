import { expect, onTestFinished, test } from "vitest";
import { testApi } from "../packages/api/testing/harness.ts";
import { mailbox } from "../packages/follower/notifications/testing/mailbox.ts";
import { openStore } from "../packages/log/open.ts";
import { useFolders } from "../packages/log/testing/folders.ts";
import { filesHolding, incompressible } from "../packages/log/testing/on-disk.ts";

const newFolder = useFolders();
const adminKey = "admin-key-of-this-test";
const [name, user] = ["name", "user"].map((label) => incompressible(label).slice(0, 32));

async function served(options = {}) {
  const dir = newFolder();
  const store = await openStore(`embedded:${dir}`);
  onTestFinished(store.close);
  async function expectToErase(texts, erase) {
    for (const text of texts) expect(filesHolding(dir, text)).not.toEqual([]);
    expect((await erase()).status).toBeLessThan(300);
    await expect
      .poll(() => texts.flatMap((text) => filesHolding(dir, text)), { timeout: 60_000 })
      .toEqual([]);
  }
  return { api: testApi({ store, adminKey, ...options }), expectToErase };
}

test("a deleted profile's name and mail address leave the default store's files", async () => {
  const sink = await mailbox();
  const { api, expectToErase } = await served({ mail: sink.settings, publicUrl: "https://example.org" });
  const { key: token } = (await api.post("/profiles", { name })).body;
  await api.post("/me/subscriptions", { email: `${user}@example.org` }, { token });
  await expectToErase([name, user], () => api.request("DELETE", "/me", { token }));
});

test("so does a removed match, with its row in a profile's list", async () => {
  const { api, expectToErase } = await served();
  const { key: token } = (await api.post("/profiles", { name: "Ann" })).body;
  const { match, seats } = (await api.post("/matches", { type: "nim" }, { token })).body;
  await api.post(`/matches/${match.id}/join`, { name, invite: seats[1].invite });
  await expect.poll(async () => (await api.get("/me/matches", { token })).text).toContain(name);
  await expectToErase([name], () => api.request("DELETE", `/matches/${match.id}`, { token: adminKey }));
});

test("so does a removed league", async () => {
  const { api, expectToErase } = await served();
  const terms = { title: name, type: "nim", clock: { secondsPerMove: 60 }, system: "swiss", signUp: true };
  const { league } = (await api.post("/leagues", terms)).body;
  await expectToErase([name], () => api.request("DELETE", `/leagues/${league.id}`, { token: adminKey }));
});
