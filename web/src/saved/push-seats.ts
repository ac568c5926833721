// What the service worker needs to subscribe again. It can't read localStorage, so this is in IndexedDB.

import { BASE } from "../platform/base.ts";

export interface PushSeat {
  /** The subscription's id. */
  id: string;
  /** Or `WHOLE_PROFILE`, whose token is the key. */
  match: string;
  token: string;
  /** Where that subscription sends to. */
  endpoint: string;
  language: string;
  timeZone?: string | undefined;
}

export const WHOLE_PROFILE = "me";

const NAME = "push-seats";

/** Undefined where storage is blocked: push then lasts until the browser changes its endpoint. */
async function ask<Value>(make: (seats: IDBObjectStore) => IDBRequest<Value>): Promise<Value | undefined> {
  const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  try {
    const opening = indexedDB.open(NAME + BASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(NAME, { keyPath: "id" });
    const database = await resultOf(opening);
    const request = make(database.transaction(NAME, "readwrite").objectStore(NAME));
    return await resultOf(request).finally(() => database.close());
  } catch {
    return undefined;
  }
}

export async function pushSeats(): Promise<PushSeat[]> {
  return (await ask<PushSeat[]>((seats) => seats.getAll())) ?? [];
}

export async function keepPushSeat(seat: PushSeat): Promise<void> {
  await ask((seats) => seats.put(seat));
}

/** By the id of a subscription or of a match. */
export async function dropPushSeats(id: string): Promise<void> {
  for (const seat of await pushSeats()) {
    if (seat.id === id || seat.match === id) await ask((seats) => seats.delete(seat.id));
  }
}
