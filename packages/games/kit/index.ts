// `turnlog/board`: what the built-in boards are made of. The site supplies the styles of these parts.

export type { Say } from "../../words/say.ts";
export type { BoardModule, BoardProps, DrawBoard, LastMove, OptionsProps, Step } from "../board.ts";
export { clamp, indices, inRows, letter } from "./cells.ts";
export { Chequered, type ChequeredProps, type SquareLook } from "./chequered.tsx";
export { Choice } from "./choice.tsx";
export { drawWith } from "./draw-with.ts";
export { FenField, isDecided } from "./fen-field.tsx";
export { FirstMover } from "./first-mover.tsx";
export { preventFling } from "./flick.ts";
export { Cell, Grid, Row } from "./grid.tsx";
export { classes, pen, phrase } from "./marks.ts";
export { NumberField } from "./number-field.tsx";
export { PositionField } from "./position-field.tsx";
export { type Given, readPosition, wholeField, writePosition } from "./position-text.ts";
export { Prompt } from "./prompt.tsx";
export { cellOf, hasModifier, useRovingFocus } from "./roving-focus.ts";
export { TextField } from "./text-field.tsx";
export { useUniqueId } from "./unique-id.ts";
