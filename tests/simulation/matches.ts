import { FORMAT_2_GAMES } from "../../packages/games/testing/format-2.ts";
import type { NewMatch } from "../../packages/referee/decide/terms.ts";
import type { World } from "./world.ts";

export const games = FORMAT_2_GAMES;

const RIVALS = ["me", "invite", "invite", "invite", "open", "computer:easy", "computer:medium"] as const;

/** A small match of any game, with any seating, and sometimes a clock. */
export function anyMatch(world: World): NewMatch {
  const seated = (count: number, kinds: readonly string[] = RIVALS) =>
    Array.from({ length: count }, () => world.pick(kinds));
  const people = RIVALS.filter((seat) => !seat.startsWith("computer"));
  const game = world.pick([
    () => ({ type: "only-forward", options: { width: 3, height: 7 + world.below(4) }, seats: seated(2) }),
    () => ({
      type: "nim",
      options: { heaps: [3, 5, 9], misere: world.percent(50), first: "random" },
      seats: seated(2),
    }),
    () => ({ type: "2048", options: { size: 3 }, seats: ["me"], openSeed: world.percent(60) }),
    () => ({ type: "nineteen", options: { width: 4, level: "easy" }, seats: seated(1 + world.below(3)) }),
    () => ({ type: "acme.bids", options: { bonus: true }, seats: seated(2 + world.below(2), people) }),
    () => ({ type: "acme.bids", seats: seated(2 + world.below(3), [...people, "computer:easy"]) }),
    // Their free computer watches the real clock, so a run with it wouldn't repeat.
    () => ({ type: world.pick(["acme.walk", "acme.taps"]), seats: seated(3, people) }),
    () => ({
      type: "x-cards",
      options: world.pick([{}, { prepare: "deal" }, { prepare: "finish" }]),
      seats: seated(1 + world.below(3), people),
    }),
  ])();
  return {
    ...game,
    ...(world.percent(40) && {
      clock: {
        secondsPerMove: 4 + world.below(20),
        secondsToJoin: 20,
        ...(world.percent(40) && { secondsInReserve: 1 + world.below(10) }),
      },
    }),
  } as NewMatch;
}

export function anySetup(world: World, { type, options }): object {
  if (type === "acme.bids") return { bonus: world.below(10) };
  if (type !== "only-forward") return { hand: world.hex(4) };
  return { rows: Array.from({ length: options.width }, () => world.below(options.height >> 1)) };
}
