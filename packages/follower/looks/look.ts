import { StoreUnavailable } from "../../log/errors.ts";
import type { Row } from "../../log/store.ts";
import type { Runtime } from "../../machine/index.ts";
import { Refusal } from "../../match/index.ts";

/** The quick part of a look at one log, which few run at once. It gives the rest. */
export type Look = (id: string) => Promise<Rest>;

/**
 * The part of a look that may wait for a search or a receiver, and begins nothing once `hasTime` says no. It gives
 * the rows that the log should have, or null if the log can't be read here.
 */
export type Rest = (hasTime: () => boolean) => Promise<Row[] | null>;

export const UNREADABLE: Rest = async () => null;

/** Lets only the store's failures through. A refusal is no fault: the log is gone, or not for this server. */
export function containing({ onError }: Runtime): (error: unknown) => null {
  return (error) => {
    if (error instanceof StoreUnavailable) throw error;
    if (!(error instanceof Refusal)) onError(error);
    return null;
  };
}
