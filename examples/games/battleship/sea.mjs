export const SIZE = 10;
export const LENGTHS = [5, 4, 3, 3, 2];

/** @typedef {{ ships: number[][], shots: number[], hits: number[] }} Sea What a reader knows of one. */

/** @type {(cell: number, say: import("turnlog/games").Say) => string} Such as B7. */
export const nameOf = (cell, say) => say("letters")[cell % SIZE] + (Math.floor(cell / SIZE) + 1);
