import { afterEach, beforeEach, vi } from "vitest";
import { bundle } from "./bundle.ts";
import { Device } from "./device.ts";
import { SiteWorld } from "./world.ts";

const program = await bundle();

export const take = (heap: number, count: number) => ({ heap, take: count });

/** A new server for each test of a file, and ways to sit down at it. */
export function useWorld(games = []) {
  const fixture = {
    world: undefined as SiteWorld,
    device: () => new Device(fixture.world, program),

    /** A match with every invitation used, open in a browser that holds the creator's seats, or else the first. */
    async begin(terms) {
      const { client } = fixture.world;
      const { match, seats, host } = await client.create(terms);
      const own = seats.flatMap(({ token }) => token ?? []);
      const invites = seats.flatMap(({ invite }) => invite ?? []);
      const join = async (invite) => invite && (await client.match(match.id).join({ invite })).token;
      if (own.length === 0 && invites.length > 0) own.push(await join(invites.shift()));
      const guest = await join(invites[0]);
      const device = fixture.device();
      const tab = await device.open(match.id, own);
      const [api, rival] = [own[0], guest].map((token) => client.match(match.id, token));
      return { id: match.id, device, tab, table: tab.table, api, rival, host: client.match(match.id, host) };
    },
  };
  beforeEach(() => {
    fixture.world = new SiteWorld(1, undefined, games);
  });
  afterEach(() => void vi.unstubAllGlobals());
  return fixture;
}
