import { createFollower } from "../follower/index.ts";
import { readMailSettings, readSharedSettings } from "./environment.ts";
import { deployedReferee, type HandlerOptions } from "./referee.ts";

/** Run each minute. The event says nothing. */
export function sweepHandler({ games }: HandlerOptions = {}): () => Promise<void> {
  const settings = readSharedSettings();
  const follower = createFollower(deployedReferee(settings, games), {
    allowWebhookHosts: settings.allowWebhookHosts,
    mail: readMailSettings(),
  });
  return () => follower.sweep();
}
