// @vitest-environment node

import { afterEach, expect, test, vi } from "vitest";
import { game2048Rules as rules } from "../../../../packages/games/2048/rules.ts";
import { advance } from "../../../../packages/games/helpers/play.ts";
import { drawsAt, positionOf } from "../../../../packages/match/index.ts";
import { bundle } from "../bundle.ts";
import { Device } from "../device.ts";
import { slow } from "../networks.ts";
import { SiteWorld } from "../world.ts";
import { weather } from "./weather.ts";

const program = await bundle();

afterEach(() => void vi.unstubAllGlobals());

test.for(Array.from({ length: 20 }, (_, index) => index + 1))(
  "every move that either of two tabs shows is stored, with seed %i",
  async (seed) => {
    const world = new SiteWorld(seed);
    const { chance, client } = world;
    const { match, seats } = await client.create({ type: "2048", options: { size: 6 }, openSeed: true });
    const device = new Device(world, program);
    const tabs = [await device.open(match.id, [seats[0].token]), await device.open(match.id)];
    // A tab that is left and come back to before it has been handed the match plays both its runs of keys together.
    const keepsOrder = seed % 4 > 0;
    device.network =
      seed % 2 ? (request, pass) => slow(2 * chance.below(150))(request, pass) : weather(chance);

    // The player knows where each key leads, and so presses only those that move.
    const line = [positionOf(match)];
    for (let round = 0; round < 12; round++) {
      // Until one has played, neither tab has a backlog of the other's moves.
      device.lagMs = keepsOrder || round === 0 ? 150 : 900;
      const { table } = tabs[round % 2];
      for (let press = 0; press < 10; press++) {
        const [position, ply] = [line.at(-1), line.length];
        const move = chance.pick(rules.moves(position));
        if (ply > 1 && chance.percent(5)) {
          line.pop();
          void table.undo();
        } else {
          line.push(advance(rules, position, move, rules.draw(position, move, drawsAt(match.seed, ply))));
          table.play(move);
        }
        await world.pass(40);
      }
      await world.pass(chance.pick([0, 100, 500, 1_000]));
    }
    chance.stormy = false;
    await world.pass(60_000);

    const stored = await client.match(match.id).read();
    expect(tabs.flatMap(({ refusals }) => refusals)).toEqual([]);
    expect(stored.ply).toBeGreaterThan(80);
    if (keepsOrder) expect(stored).toMatchObject({ ply: line.length - 1, state: line.at(-1).state });
    for (const { table } of tabs) expect(table.scene.value.position.state).toEqual(stored.state);
  },
);
