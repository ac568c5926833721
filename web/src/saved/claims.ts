import { newKey } from "../../../packages/client/transport.ts";
import type { NewMatch, Player } from "../../../packages/client/types.ts";
import type { MatchView } from "../../../packages/match/index.ts";
import { NO_SEAT } from "../../../packages/match/index.ts";
import { client, isRefusal } from "../platform/api.ts";
import { keysStartingWith, load, save } from "../platform/storage.ts";
import { keepCopy, keepSeats } from "./matches.ts";

/** A request whose answer holds credentials. Its key is the only way to get a lost answer again. */
type Claim =
  | { action: "create"; id?: undefined; body: NewMatch }
  | { action: "join"; id: string; body: Player & { invite?: string | undefined } }
  | { action: "reset"; id: string; token: string; player: number };

const CLAIM = "claim:";

/** Stores the request before it is sent, and the credentials after. Returns the match's id. */
export function claim(request: Claim): Promise<string> {
  // A second try after a failure is the same request, even if the joiner has changed their name since.
  const earlier = unanswered().find(([, other]) =>
    request.action === "join"
      ? other.action === "join" && other.id === request.id && other.body.invite === request.body.invite
      : JSON.stringify(other) === JSON.stringify(request),
  );
  const [key, sent] = earlier ?? [newKey(), request];
  save(CLAIM + key, sent);
  return settle(key, sent);
}

/** Asks once more for the answers that an earlier page never got: those of one match, or all. */
export async function resumeClaims(id?: string): Promise<void> {
  const due = unanswered().filter(([, request]) => !id || request.id === id);
  await Promise.allSettled(due.map(([key, request]) => settle(key, request, 0)));
}

function unanswered(): [string, Claim][] {
  return keysStartingWith(CLAIM).flatMap((name): [string, Claim][] => {
    const request = load<Claim>(name);
    return request ? [[name.slice(CLAIM.length), request]] : [];
  });
}

async function settle(key: string, request: Claim, retryForMs?: number): Promise<string> {
  try {
    const id = await send(request, { key, retryForMs });
    save(CLAIM + key, undefined);
    return id;
  } catch (error) {
    if (isRefusal(error)) save(CLAIM + key, undefined);
    throw error;
  }
}

async function send(
  request: Claim,
  options: { key: string; retryForMs: number | undefined },
): Promise<string> {
  if (request.action === "create") {
    const { match, seats, host } = await client.create(request.body, options);
    keepSeats(match.id, [...seats, { player: NO_SEAT, token: host }]);
    keepCopy(match as MatchView);
    return match.id;
  }
  const { id } = request;
  const seat =
    request.action === "join"
      ? await client.match(id).join(request.body, options)
      : await client.match(id, request.token).resetSeat(request.player, options);
  keepSeats(id, [seat]);
  if ("match" in seat) keepCopy(seat.match as MatchView);
  return id;
}
