import {
  dropPushSeats,
  keepPushSeat,
  type PushSeat,
  pushSeats,
  WHOLE_PROFILE,
} from "../src/saved/push-seats.ts";

// Addresses are relative to the worker, which is at the top of the site.

/** Some browsers have made a new subscription by the time they say that the old one is gone, and some haven't. */
export async function renewPush(pushManager: PushManager): Promise<void> {
  const seats = await pushSeats();
  if (seats.length === 0) return;
  const push = ((await pushManager.getSubscription()) ?? (await subscribeAnew(pushManager))).toJSON();
  await Promise.allSettled(
    seats
      .filter(({ endpoint }) => endpoint !== push.endpoint)
      .map((seat) => (seat.match === WHOLE_PROFILE ? moveProfile : move)(seat, push)),
  );
}

async function subscribeAnew(pushManager: PushManager): Promise<PushSubscription> {
  const { pushKey } = await (await fetch("api/v1/server")).json();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey });
}

async function moveProfile(seat: PushSeat, push: PushSubscriptionJSON): Promise<void> {
  const { id, token, language, timeZone } = seat;
  const [url, headers] = ["api/v1/me/subscriptions", { Authorization: `Bearer ${token}` }];
  const removed = await fetch(`${url}/${id}`, { method: "DELETE", headers });
  if (removed.status === 403) return dropPushSeats(id);
  const made = await fetch(url, {
    method: "POST",
    headers,
    body: JSON.stringify({ push, language, timeZone }),
  });
  if (!made.ok) return;
  await dropPushSeats(id);
  await keepPushSeat({ ...seat, id: (await made.json()).id, endpoint: push.endpoint ?? "" });
}

async function move(seat: PushSeat, push: PushSubscriptionJSON): Promise<void> {
  const { id, token, language, timeZone } = seat;
  const call = (path: string, init?: RequestInit): Promise<Response> =>
    fetch(`api/v1/matches/${path}`, { ...init, headers: { Authorization: `Bearer ${token}` } });
  // A rematch carries the subscription, under the same id and token.
  for (let match: string | null = seat.match; match; ) {
    const read = await call(match);
    if (read.status === 403 || read.status === 404) break;
    if (!read.ok) return;
    const { result, rematch }: { result: object | null; rematch: string | null } = await read.json();
    await call(`${match}/subscriptions/${id}`, { method: "DELETE" });
    // Subscribing to a finished match would announce its end again.
    if (!result) {
      const made = await call(`${match}/subscriptions`, {
        method: "POST",
        body: JSON.stringify({ push, language, timeZone }),
      });
      if (!made.ok) return;
      const renewed = { ...seat, match, id: (await made.json()).id, endpoint: push.endpoint ?? "" };
      await dropPushSeats(id);
      return keepPushSeat(renewed);
    }
    match = rematch;
  }
  await dropPushSeats(id);
}
