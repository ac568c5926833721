// @vitest-environment node
import { afterEach, expect, test, vi } from "vitest";
import { bundle } from "../bundle.ts";
import { Device } from "../device.ts";
import { slow } from "../networks.ts";
import { SiteWorld } from "../world.ts";
import { weather } from "./weather.ts";

const program = await bundle();
const LAG_MS = 150;

afterEach(() => void vi.unstubAllGlobals());

test.for(Array.from({ length: 20 }, (_, index) => index + 1))(
  "every move that either of two tabs shows is stored, with seed %i",
  async (seed) => {
    const world = new SiteWorld(seed);
    const { chance, client } = world;
    const { match, seats } = await client.create({ type: "2048", options: { size: 6 }, openSeed: true });
    const device = new Device(world, program);
    const tabs = [await device.open(match.id, [seats[0].token]), await device.open(match.id)];
    device.lagMs = LAG_MS;
    device.network =
      seed % 2 ? (request, pass) => slow(2 * chance.below(150))(request, pass) : weather(chance);

    const shown = [];
    for (let round = 0; round < 12; round++) {
      const { table } = tabs[round % 2];
      for (let press = 0; press < 10; press++) {
        const { ply, moves } = table.scene.value;
        const move = moves.length > 0 && chance.pick(moves);
        if (move && ply > 0 && chance.percent(5)) table.undo();
        else if (move) table.play(move);
        shown.length = Math.min(shown.length, table.scene.value.ply);
        if (table.scene.value.ply > ply) shown.push(move);
        await world.pass(40);
      }
      await world.pass(LAG_MS + chance.below(850));
    }
    chance.stormy = false;
    await world.pass(60_000);

    const stored = await client.match(match.id).read();
    expect(tabs.flatMap(({ refusals }) => refusals)).toEqual([]);
    expect(shown.length).toBeGreaterThan(60);
    expect(stored.ply).toBe(shown.length);
    const history = await client.match(match.id).history();
    expect(history.map(({ move }) => move)).toEqual(shown.slice(-history.length));
    for (const { table } of tabs) expect(table.scene.value.position.state).toEqual(stored.state);
  },
);
