import type { Core } from "../../core/index.ts";
import { allEnded } from "../../log/all-ended.ts";
import { type Sleep, sleepUntil } from "../sleep.ts";
import { allowing } from "./address.ts";
import { Courier } from "./courier.ts";
import type { Feed } from "./feed.ts";
import { isMailUrl } from "./mail/address.ts";
import type { Mailer } from "./mail/settings.ts";
import { Notifier } from "./notifier.ts";
import type { Send } from "./outgoing.ts";

export interface NotifyOptions {
  /** Hosts, or `host:port`, that deliveries may go to even if they are private or on plain HTTP. */
  allowWebhookHosts?: readonly string[] | undefined;
  /** Without it, subscriptions by mail are passed over. */
  mail?: Mailer | undefined;
  /** Replaces the network, as in a simulation. */
  send?: Send | undefined;
  /** Cuts deliveries short. They are left due, for the next process. */
  signal?: AbortSignal | undefined;
  /** Replaces the timers that pace deliveries, as in a simulation. */
  sleep?: Sleep | undefined;
  /** For looks that others queue behind: receivers that are slow or failing are left to another follower's sweep. */
  hurried?: boolean | undefined;
  /** Given a line for each delivery that fails. By default it goes to the console. */
  onDeliveryFailure?: ((line: string) => void) | undefined;
}

/** Delivers what feeds have to tell. `contain` keeps one feed's fault from the others. */
export type Notify = (
  feeds: Promise<Feed[]>,
  hasTime: () => boolean,
  contain: (error: unknown) => null,
) => Promise<void>;

export function createNotify(core: Core, options: NotifyOptions): Notify {
  const {
    mail,
    signal,
    sleep = sleepUntil(signal),
    hurried = false,
    onDeliveryFailure = console.warn,
  } = options;
  const isAllowed = allowing(options.allowWebhookHosts);
  const overNetwork: Send = async (request, cut) =>
    mail && isMailUrl(request.url)
      ? (await import("./mail/send.ts")).sendMail(request, mail, cut)
      : (await import("./send.ts")).send(request, { isAllowed, signal: cut });
  const courier = new Courier({ send: options.send ?? overNetwork, sleep, now: core.now, hurried, signal });
  const notifier = new Notifier(core, courier, mail, onDeliveryFailure);
  return async (feeds, hasTime, contain) =>
    allEnded(
      ((await feeds.catch(contain)) ?? [])
        .filter(({ subscription }) => mail || subscription.target.format !== "email")
        .map((feed) => notifier.deliver(feed, hasTime).catch(contain)),
    );
}
