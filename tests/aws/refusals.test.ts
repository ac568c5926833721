// The other tests of this folder pass only while nothing is refused. These show that something can be.
import { expect, test } from "vitest";
import { remoteApi } from "../../packages/api/testing/harness.ts";
import { startDeployment } from "./testing/deployment.ts";
import { production } from "./testing/production.ts";

/** Runs `work` on a deployment whose role lacks a grant for a while, and gives the error that stopping it ends in. */
async function faultsOf(name, grant, work) {
  const stack = production();
  let isRevoked = false;
  const grants = (of) => stack.grants(of).filter((one) => !(isRevoked && of === name && one === grant));
  const deployment = await startDeployment({ ...stack, grants });
  const revoked = (part) => {
    isRevoked = true;
    return part().finally(() => (isRevoked = false));
  };
  let faults = "";
  try {
    await work({ api: remoteApi(deployment.url), drained: deployment.drained, revoked });
  } finally {
    await deployment.stop().catch((error) => (faults = error.message));
  }
  return faults;
}

const OPEN = { type: "nim", seats: ["me", "open"] };
const inLobby = async (api) => (await api.get("/lobby")).body.matches.map(({ id }) => id);

test("an API that may not write the log can't make a move", async () => {
  const faults = await faultsOf("Api", "dynamodb:PutItem LogTable", async ({ api, revoked }) => {
    const match = await api.start({ type: "nim", options: { first: 1 } });
    const move = () => match.move(1, { heap: 0, take: 1 });
    expect((await revoked(move)).status).toBe(503);
    expect((await match.read()).ply).toBe(0);
    expect((await move()).status).toBe(201);
  });
  expect(faults).toContain("Api is not authorized to perform dynamodb:PutItem LogTable");
  expect(faults).toMatch(/Api logged: .*AccessDeniedException/s);
});

test("a follower that may not read the stream lists nothing, and catches up once it may", async () => {
  const grant = "dynamodb:GetRecords LogTable/stream";
  const faults = await faultsOf("Follower", grant, async ({ api, drained, revoked }) => {
    const { id } = await revoked(async () => {
      // A read that was let through just before could still see the match.
      await drained();
      const match = await api.start(OPEN, { join: false });
      await drained();
      expect(await inLobby(api)).toEqual([]);
      return match;
    });
    await drained();
    expect(await inLobby(api)).toEqual([id]);
  });
  expect(faults).toContain(`Follower is not authorized to perform ${grant}`);
});

test("a follower that may not write its lists reports the batch, which is retried and given up", async () => {
  const faults = await faultsOf("Follower", "dynamodb:PutItem SideTable", ({ api, drained, revoked }) =>
    revoked(async () => {
      await api.start(OPEN, { join: false });
      await drained();
      expect(await inLobby(api)).toEqual([]);
    }),
  );
  expect(faults).toContain("A batch of LogTable was given up after 10 retries");
});
