// Each seat hides a fleet. The server answers every shot, so nobody can lie about a miss.
import { z } from "turnlog/games";

const SIZE = 10;
const LENGTHS = [5, 4, 3, 3, 2];
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

const cell = z
  .int()
  .min(0)
  .max(CELLS.length - 1)
  .describe("Row by row from the top left, from 0.");
const cells = z.array(cell);
const options = z.strictObject({
  first: z.literal([1, 2, "random"]).default("random").describe("Who fires first."),
});
const setup = z.strictObject({
  ships: z
    .array(z.strictObject({ cell, down: z.boolean() }))
    .length(LENGTHS.length)
    .describe("Where the ships of 5, 4, 3, 3 and 2 cells begin."),
});
const move = z.strictObject({ cell });
// Both have one entry for each seat's own sea.
const state = z.strictObject({ seas: z.array(z.strictObject({ ships: z.array(cells), shots: cells })) });
const view = z.strictObject({
  seas: z.array(
    z.strictObject({
      ships: z.array(cells).describe("Those that the reader knows of."),
      shots: cells,
      hits: cells,
    }),
  ),
});

/** @typedef {z.infer<typeof setup>} Setup */
/** @typedef {{ ships: number[][], shots: number[] }} Sea */

/** @type {(ship: Setup["ships"][0], length: number) => number[] | null} Null if it would leave the sea. */
function cellsOf({ cell, down }, length) {
  const along = down ? Math.floor(cell / SIZE) : cell % SIZE;
  return along + length > SIZE ? null : Array.from({ length }, (_, step) => cell + step * (down ? SIZE : 1));
}

/** @type {(setup: Setup) => number[][]} A ship that leaves the sea has no cells. */
const fleetOf = ({ ships }) => ships.map((ship, index) => cellsOf(ship, LENGTHS[index]) ?? []);

/** @type {(sea: Sea) => number[][]} */
const sunkIn = ({ ships, shots }) => ships.filter((ship) => ship.every((cell) => shots.includes(cell)));

/** @type {(seas: Sea[]) => number} The seat that has lost its fleet, or 0. */
const loserOf = (seas) => seas.findIndex((sea) => sunkIn(sea).length === LENGTHS.length) + 1;

/** @type {(setup: Setup) => string | null} */
function flawIn(setup) {
  const fleet = fleetOf(setup);
  if (fleet.some((ship) => ship.length === 0)) return "A ship runs off the edge.";
  return new Set(fleet.flat()).size < fleet.flat().length ? "Two ships overlap." : null;
}

/** @type {(sea: z.infer<typeof view>["seas"][0]) => number[]} By cell: in how many ways a ship afloat could lie on it. */
function chancesIn({ ships: sunk, shots, hits }) {
  const afloat = sunk.reduce((left, ship) => left.toSpliced(left.indexOf(ship.length), 1), LENGTHS);
  const wounded = hits.filter((cell) => !sunk.flat().includes(cell));
  const chances = CELLS.map(() => 0);
  for (const length of afloat) {
    for (const ship of CELLS.flatMap((cell) =>
      [true, false].map((down) => cellsOf({ cell, down }, length)),
    )) {
      if (!ship || ship.some((cell) => shots.includes(cell) && !wounded.includes(cell))) continue;
      // A place that explains a hit is far likelier than one that doesn't.
      for (const cell of ship) chances[cell] += 50 ** ship.filter((one) => wounded.includes(one)).length;
    }
  }
  return chances;
}

/** @type {import("turnlog/games").Game<z.infer<typeof options>, z.infer<typeof state>, z.infer<typeof move>, Setup, {}, z.infer<typeof view>>} */
export const battleship = {
  version: 1,
  title: "Battleship",
  description: "Hide five ships, then take turns firing at the other sea. Sink the whole fleet to win.",
  players: { min: 2, max: 2 },
  board: new URL("./board.mjs", import.meta.url),
  schemas: { options, setup, move, state, view },
  describe: (_position, { cell }) => `Fire at ${"ABCDEFGHIJ"[cell % SIZE]}${Math.floor(cell / SIZE) + 1}`,

  rules: {
    type: "example.battleship",
    reveal: () => "finish",
    illegalSetup: (_options, setup) => flawIn(setup),
    open: ({ setups }) => ({ seas: setups.map((setup) => ({ ships: fleetOf(setup), shots: [] })) }),
    view: ({ state: { seas } }, seat) => ({
      seas: seas.map((sea, index) => ({
        ships: seat === index + 1 || loserOf(seas) ? sea.ships : sunkIn(sea),
        shots: sea.shots,
        hits: sea.shots.filter((cell) => sea.ships.flat().includes(cell)),
      })),
    }),
    moves: ({ state, turn }) =>
      CELLS.filter((cell) => !state.seas[2 - turn].shots.includes(cell)).map((cell) => ({ cell })),
    illegalMove: ({ state, turn }, { cell }) =>
      state.seas[2 - turn].shots.includes(cell) ? "You have fired there." : null,
    apply: ({ state: { seas }, turn }, { cell }) => ({
      seas: seas.with(2 - turn, { ...seas[2 - turn], shots: [...seas[2 - turn].shots, cell] }),
    }),
    outcome: ({ state: { seas } }) => (loserOf(seas) ? { winner: 3 - loserOf(seas) } : null),
  },

  // It is given its seat's view, so it can't cheat.
  computer: {
    setup(_options, _player, { random }) {
      for (;;) {
        const ships = LENGTHS.map(() => ({ cell: random(CELLS.length), down: random(2) === 0 }));
        if (!flawIn({ ships })) return { ships };
      }
    },
    move({ state, turn }, { level, moves = [], random }) {
      const chances = chancesIn(state.seas[2 - turn]);
      const ranked = moves.toSorted((a, b) => chances[b.cell] - chances[a.cell]);
      const enough = chances[ranked[0].cell] * { easy: 0, medium: 0.25, expert: 1 }[level];
      const good = ranked.filter(({ cell }) => chances[cell] >= enough);
      return { move: good[random(good.length)] };
    },
  },
};
