import type { NewMatch } from "../../../packages/client/types.ts";
import { navigate } from "../platform/router.ts";
import { claim } from "../saved/claims.ts";
import { playerName } from "../saved/name.ts";

/** Creates a match and goes to it. */
export async function start(body: NewMatch): Promise<void> {
  navigate(`/m/${await claim({ action: "create", body: { name: playerName(), ...body } })}`);
}
