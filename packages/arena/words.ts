import { FAULTS } from "../players/index.ts";
import type { Row } from "./tally.ts";

/** A whole number with its sign. */
export function signed(elo: number): string {
  const whole = Math.round(elo);
  return whole > 0 ? `+${whole}` : `${whole + 0}`;
}

export function faultsInWords({ faults }: Row): string {
  return FAULTS.flatMap((kind) => (faults[kind] > 0 ? `${faults[kind]} ${kind}` : [])).join(", ");
}
