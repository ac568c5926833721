import { randomSetup } from "../../../../packages/games/only-forward/rules.ts";
import { reopens } from "../../../../packages/match/index.ts";
import type { World } from "../../../../tests/simulation/world.ts";
import type { Tab } from "../device.ts";

/** A control on the page, and how likely a person is to use it. */
export type Offer = [name: string, weight: number, use: () => unknown];

/** What a match's page offers now. Each condition is the one that the page's own control has. */
export function offersOn({ table, site }: Tab, chance: World): Offer[] {
  const { match, seats } = table;
  const { active, moves } = table.scene.value;
  const offers: Offer[] = [];
  const offer = (name: string, weight: number, offered: unknown, use: () => unknown): void => {
    if (offered) offers.push([name, weight, use]);
  };

  // The keys of 2048 work before the last tile is known.
  const keys = ["left", "right", "up", "down"].map((direction) => ({ direction }));
  offer("move", 30, active, () => table.play(chance.pick(moves.length > 0 ? moves : keys)));
  offer("undo", 5, table.canUndo, () => table.undo());
  offer("undo to here", 1, table.canUndo && match.ply > 0 && match.ply <= table.forecast.match.ply, () =>
    table.undo(chance.below(match.ply)),
  );
  for (const accept of [true, false]) {
    const seat = site.answeringSeat(table, accept);
    offer("undo-answer", 10, seat, () => table.send({ action: "undo-answer", accept }, seat));
  }
  // The search for a hint in 2048 is too slow to run thousands of times.
  offer("hint", 3, match.type !== "2048" && table.allows("hint"), () => table.send({ action: "hint" }));
  offer("message", 3, table.allows("message"), () => table.send({ action: "message", text: chance.hex(4) }));
  const only = match.phase === "playing" ? "resign" : "cancel";
  const open = seats.find((seat) => reopens(match, seat));
  offer("leave", 40, open && table.allows("resign"), () => site.leave(table, open));
  offer("resign", 1, !open && table.allows("resign"), () => table.send({ action: "resign", only }));
  const unprepared = seats.find((seat) => table.allows("prepare", seat));
  offer("prepare", 30, unprepared, () =>
    table.send({ action: "prepare", setup: randomSetup(match.options, chance.below) }, unprepared),
  );
  const courtesies = [
    { action: "tie", accept: true },
    { action: "tie", accept: false },
    { action: "extend", seconds: 5 },
  ] as const;
  for (const courtesy of courtesies)
    offer(courtesy.action, 2, site.seatFor(table, courtesy) !== undefined, () => site.grant(table, courtesy));
  const resettable = site.resettableSeats(table);
  // An organiser has little else to do.
  offer("reset", seats.length > 0 ? 1 : 10, resettable.length > 0, () =>
    site.resetSeat(table, chance.pick(resettable)),
  );
  return offers;
}

export function choose(offers: Offer[], chance: World): Offer | undefined {
  let lot = chance.below(offers.reduce((sum, [, weight]) => sum + weight, 0));
  return offers.find(([, weight]) => {
    lot -= weight;
    return lot < 0;
  });
}
