import type { ComponentChildren } from "preact";
import { Answers, declineAsking } from "../../describe/answers.tsx";
import { type Offer, OfferedTerms } from "../../describe/offered-terms.tsx";
import { client } from "../../platform/api.ts";
import { navigate, place } from "../../platform/router.ts";
import { join } from "../../play/joining.ts";
import type { Summary } from "../../saved/listing.ts";
import { playerName } from "../../saved/name.ts";
import { Pending, useLoaded } from "../../ui/loading.tsx";

/** Under a challenge's row: its terms, and only with them the buttons. */
export function Challenge({ match }: { match: Summary }): ComponentChildren {
  const { id, options, clock, ply = 0 } = match;
  // The list leaves out long options, and release 0.2's rows have no terms.
  const listed = options && clock !== undefined ? { ...match, options, clock, ply } : undefined;
  const read = useLoaded<Offer | undefined>(
    async (signal) => (listed ? undefined : client.match(id).read({ signal })),
    [!listed],
  );
  const offer = listed ?? read.value;
  if (!offer) return <Pending error={read.error} />;

  async function accept(): Promise<void> {
    // A league has named its entrants, and a rematch keeps its names.
    await join(id, (match.league ?? match.rematchOf) ? {} : { name: playerName() });
    if (place.peek().path === "/") navigate(`/m/${id}`);
  }
  return (
    <div class="challenge">
      <OfferedTerms match={offer} seat={match.player} />
      <Answers accept={accept} decline={() => declineAsking(match)} />
    </div>
  );
}
