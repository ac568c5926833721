import type { Say } from "../../words/say.ts";
import { letter } from "../kit/cells.ts";
import type { OnlyForwardMove } from "./rules.ts";

export function describeMove({ column, steps }: OnlyForwardMove, say: Say): string {
  return say("move", { column: letter(column), steps });
}
