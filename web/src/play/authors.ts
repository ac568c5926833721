import type { MatchRecord } from "../../../packages/match/index.ts";

/**
 * The messages whose writers have since lost or left their seats, by record number, each with the writer's name if the
 * records reach back to it.
 */
export function formerAuthors(records: MatchRecord[]): Map<number, string | undefined> {
  const former = new Map<number, string | undefined>();
  const names = new Map<number, string | undefined>();
  const written = new Map<number, number[]>();
  for (const { number, status, player, payload } of records) {
    if (status === "message") written.set(player, [...(written.get(player) ?? []), number]);
    if (status === "vacate" || (status === "reseat" && payload.handedOver)) {
      for (const message of written.get(player) ?? []) former.set(message, names.get(player));
      written.delete(player);
    }
    if (status === "join" || status === "reseat") names.set(player, payload.name ?? names.get(player));
  }
  return former;
}
