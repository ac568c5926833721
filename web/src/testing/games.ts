import { vi } from "vitest";
import { bareApi } from "../../../packages/api/testing/caller.ts";
import { memoryStore } from "../../../packages/log/memory.ts";
import { games } from "../games/list.ts";
import { boardOf } from "./boards.ts";

vi.mock("../games/game.ts", async (original) => ({
  ...(await original()),
  loadBoard: async (type) => boardOf(type),
}));

/** Gives the page the built-in games, as the server lists them. */
export async function listGames() {
  games.value = (await (await bareApi({ store: memoryStore() }).app.request("/api/v1/games")).json()).games;
  return games.value;
}
