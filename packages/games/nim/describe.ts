import type { Say } from "../../words/say.ts";
import { letter } from "../kit/cells.ts";
import type { NimMove } from "./rules.ts";

export function describeMove({ heap, take }: NimMove, say: Say): string {
  return say("move", { count: take, heap: letter(heap) });
}
