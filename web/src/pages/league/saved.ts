import { signal } from "@preact/signals";
import type { League } from "../../../../packages/match/index.ts";
import { isDurable, keysStartingWith, load, onOtherTab, save } from "../../platform/storage.ts";

/** A league that this browser runs. The rest is there to list it without asking the server. */
export interface Hosted extends Pick<League, "id" | "title" | "type" | "created"> {
  host: string;
  /** The organiser has copied the host link, or came by it. */
  linkKept?: boolean;
  /** The idempotency key of a replacement whose answer hasn't come. */
  replacing?: string | undefined;
}

const HOSTED = "league:";
const ADDRESSES = "league-addresses:";

const revision = signal(0);
onOtherTab(HOSTED, () => revision.value++);

/** A component that calls this follows later changes, other tabs' too. */
export function hosted(id: string): Hosted | undefined {
  revision.value;
  return load<Hosted>(HOSTED + id);
}

export function allHosted(): Hosted[] {
  return keysStartingWith(HOSTED).flatMap((key) => hosted(key.slice(HOSTED.length)) ?? []);
}

export function keepHost({ id, title, type, created }: League, host: string, linkKept = false): void {
  save(HOSTED + id, { id, title, type, created, host, linkKept });
  revision.value++;
}

export function changeHosted(id: string, changes: Partial<Hosted>): void {
  if (hosted(id)) save(HOSTED + id, { ...hosted(id), ...changes });
  revision.value++;
}

export function forgetHost(id: string): void {
  save(HOSTED + id, undefined);
  revision.value++;
}

export function hostIsDurable(id: string): boolean {
  return isDurable(HOSTED + id);
}

/** By entrant, the mail addresses that were pasted with the names. They never leave this browser. */
export function addressesIn(id: string): Record<number, string> {
  return load(ADDRESSES + id) ?? {};
}

export function keepAddresses(id: string, addresses: Record<number, string>): void {
  if (Object.keys(addresses).length > 0) save(ADDRESSES + id, { ...addressesIn(id), ...addresses });
}

export function forgetAddresses(id: string): void {
  save(ADDRESSES + id, undefined);
}
