import { SIZE } from "./sea.mjs";

/** @type {(sea: import("./sea.mjs").Sea, say: import("turnlog/games").Say) => string} */
export function seaText({ ships, shots, hits }, say) {
  /** @type {(cell: number) => string} */
  function markOf(cell) {
    const ship = ships.find((one) => one.includes(cell));
    if (hits.includes(cell)) return ship?.every((part) => hits.includes(part)) ? "*" : "X";
    if (shots.includes(cell)) return "o";
    return ship ? "#" : ".";
  }
  const letters = [...say("letters")];
  const rows = letters.map((_, row) => [
    String(row + 1).padStart(2),
    ...letters.map((_, column) => markOf(row * SIZE + column)),
  ]);
  return [["  ", ...letters], ...rows].map((line) => line.join(" ")).join("\n");
}
