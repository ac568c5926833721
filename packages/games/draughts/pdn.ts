import { HALF_POINTS, portableGame } from "../helpers/portable.ts";
import type { Played } from "../played.ts";
import { opening, writeFen } from "./fen.ts";
import type { DraughtsMove, DraughtsOptions, DraughtsState } from "./rules.ts";
import { type Kind, VARIANTS } from "./variants.ts";

const GAME_TYPES: Record<Kind, string> = { english: "21", russian: "25", international: "20" };
const TWO_POINTS = ["2-0", "0-2", "1-1"] as const;

export function pdn(played: Played<DraughtsOptions, DraughtsState, DraughtsMove>): string {
  const { rules } = played.options;
  const [variant, { state }] = [VARIANTS[rules], played.opening];
  const fen = writeFen(variant, state);
  return portableGame(played, {
    white: state.white,
    leading: variant.opens === "w" ? state.white : 3 - state.white,
    from: 1,
    results: rules === "international" ? TWO_POINTS : HALF_POINTS,
    tags: { GameType: GAME_TYPES[rules], FEN: fen === writeFen(variant, opening(variant)) ? undefined : fen },
  });
}
