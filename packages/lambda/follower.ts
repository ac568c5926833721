import { createFollower } from "../follower/index.ts";
import { readSenderSettings } from "./environment.ts";
import { deployedReferee, type HandlerOptions } from "./referee.ts";
import { type BatchResult, lookAtBatch, type StreamEvent } from "./stream.ts";

/** Woken by each new record and each new subscription. */
export function followerHandler({
  games,
}: HandlerOptions = {}): (event: StreamEvent) => Promise<BatchResult> {
  const settings = readSenderSettings();
  const referee = deployedReferee(settings, games);
  // A shard's next batch waits for this one, so receivers that are slow or failing are the sweep's.
  const follower = createFollower(referee, {
    allowWebhookHosts: settings.allowWebhookHosts,
    mail: settings.mail,
    hurried: true,
  });
  return (event) => lookAtBatch(event, follower.look, referee.onError);
}
