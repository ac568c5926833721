import type { Joiner, Label } from "../../match/index.ts";
import { notJoined } from "../../match/index.ts";
import type { Fates } from "../authority/fate.ts";
import { areOne } from "../authority/fate.ts";
import type { MatchState } from "../decide/match-state.ts";
import type { NewRecord } from "../decide/new-record.ts";
import { decideJoin } from "../decide/seating.ts";
import type { Secret } from "../secrets/vault.ts";
import type { Accepted } from "./loop.ts";

export interface Seated extends Pick<Accepted, "snapshot" | "repeat"> {
  player: number;
  token: string;
}

/** The record of someone's taking a vacant seat, which says so if it was another's. */
export async function takeSeat(
  fates: Fates,
  { match, vault }: MatchState,
  player: number,
  label: Label,
  secret: Secret,
): Promise<NewRecord> {
  const { former, keptFor, handedOver: wasHandedOver } = vault.seats[player] ?? {};
  const returns = await areOne(fates, former ? former.profile : keptFor, secret.profile?.id);
  const changesHands = (former ?? match.rematchOf) && !returns;
  const handedOver = changesHands || (wasHandedOver && notJoined(match).includes(player));
  // Names are fixed at the finish.
  const joiner: Joiner = { ...(!match.result && label), ...(handedOver && { handedOver: true }) };
  return { ...decideJoin(match, player, joiner), secret: { ...secret, ...(returns && { returns }) } };
}
