import { createFollower } from "../follower/index.ts";
import { deployedCore, type HandlerOptions } from "./core.ts";
import { readSenderSettings } from "./environment.ts";

/** Run each minute. The event says nothing. */
export function sweepHandler({ games }: HandlerOptions = {}): () => Promise<void> {
  const settings = readSenderSettings();
  const follower = createFollower(deployedCore(settings, games), {
    allowWebhookHosts: settings.allowWebhookHosts,
    mail: settings.mail,
  });
  return () => follower.sweep();
}
