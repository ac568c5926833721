import { createFollower } from "../follower/index.ts";
import { readSenderSettings } from "./environment.ts";
import { deployedReferee, type HandlerOptions } from "./referee.ts";

/** Run each minute. The event says nothing. */
export function sweepHandler({ games }: HandlerOptions = {}): () => Promise<void> {
  const settings = readSenderSettings();
  const follower = createFollower(deployedReferee(settings, games), {
    allowWebhookHosts: settings.allowWebhookHosts,
    mail: settings.mail,
  });
  return () => follower.sweep();
}
