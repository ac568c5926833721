import { expect, it } from "vitest";
import { createCore } from "../../core/index.ts";
import { FORMAT_2_GAMES as games } from "../../games/testing/format-2.ts";
import { memoryStore } from "../../log/memory.ts";
import { CHECKPOINT_EVERY } from "../../machine/index.ts";
import { createMatch } from "../commands/create.ts";
import { submit } from "../commands/submit.ts";
import { saveCheckpoint } from "../storage/checkpoints.ts";
import { positionAtPly } from "./past.ts";

const NIM = { type: "nim", options: { heaps: [3], first: 2 }, seats: ["me", "me"] };
const WALK = { type: "acme.walk", seats: ["me", "me", "me"] };

async function table(terms) {
  const referee = createCore({ store: memoryStore(), games });
  const { snapshot, seats } = await createMatch(referee, terms);
  const { id } = snapshot.match;
  const send = async (seat, command) =>
    (await submit(referee, id, { token: seats[seat - 1].token, roles: ["seat"] }, command)).snapshot;
  return {
    side: referee.store.side,
    send,
    async talkPastACheckpoint() {
      for (let sent = 0; sent < CHECKPOINT_EVERY; sent++) await send(1, { action: "message", text: "Hm" });
    },
    position: async (ply) => positionAtPly(referee, await referee.matches.require(id), ply, null),
  };
}

it("the last position has every seat that left, on either side of a checkpoint", async () => {
  const { send, talkPastACheckpoint, position } = await table(WALK);
  await send(1, { action: "move", move: { roll: false } });
  await send(2, { action: "resign" });
  await talkPastACheckpoint();
  await send(3, { action: "resign" });
  expect(await position(1)).toEqual({
    ply: 1,
    state: { steps: [1, 0, 0], gone: [false, true, true] },
    turn: [],
  });
});

it("the opening of a match that ended with no move is found behind later checkpoints", async () => {
  const { send, talkPastACheckpoint, position } = await table(NIM);
  await send(1, { action: "resign" });
  await talkPastACheckpoint();
  expect(await position(0)).toEqual({ ply: 0, state: { heaps: [3] }, turn: [2] });
});

it("a checkpoint from another log is passed over", async () => {
  const { side, send, talkPastACheckpoint, position } = await table(NIM);
  await talkPastACheckpoint();
  const now = await send(1, { action: "message", text: "Hm" });
  await saveCheckpoint(side, { ...now, match: { ...now.match, state: { heaps: [9] } }, nonce: "another" });
  await send(2, { action: "move", move: { heap: 0, take: 1 } });
  expect(await position(0)).toEqual({ ply: 0, state: { heaps: [3] }, turn: [2] });
});
