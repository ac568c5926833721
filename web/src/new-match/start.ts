import { findGame } from "../games/list.ts";
import { navigate, place } from "../platform/router.ts";
import { ask, unclaimed } from "../play/outbox.ts";
import type { Sequel } from "../play/sequel.ts";
import { playerName } from "../saved/name.ts";
import { liveKey, profile } from "../saved/profile.ts";
import { NEW_MATCH } from "../saved/unsent.ts";
import { withFairStart } from "./clock.ts";
import { withCreateKey } from "./with-create-key.ts";

/** Creates a match and goes to it. If the player has gone elsewhere while it was on its way, they are only told. */
export async function start({ origin, ...terms }: Sequel): Promise<void> {
  const from = place.value;
  const plays = terms.seats?.some((seat) => (typeof seat === "string" ? seat : seat.seat) === "me") ?? true;
  const request = {
    action: "create",
    body: {
      name: playerName(),
      ...((terms.seats?.length ?? 1) === 1 && findGame(terms.type)?.openSeed && { openSeed: true }),
      ...terms,
      ...(terms.clock && { clock: withFairStart(terms.clock) }),
    },
    origin,
    byKey: !!liveKey(),
    makesProfile: (plays && !profile.value) || undefined,
  } as const;
  const answer = await withCreateKey(() => ask(NEW_MATCH, request));
  if (answer.match && place.value === from) navigate(`/m/${answer.match.id}`);
  else unclaimed.value = { id: NEW_MATCH, command: { ...request, key: "" }, answer };
}
