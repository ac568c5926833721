import { createFollower } from "../follower/index.ts";
import { deployedCore, type HandlerOptions } from "./core.ts";
import { readSenderSettings } from "./environment.ts";
import { type BatchResult, lookAtBatch, type StreamEvent } from "./stream.ts";

/** Woken by each new record and each new subscription. */
export function followerHandler({
  games,
}: HandlerOptions = {}): (event: StreamEvent) => Promise<BatchResult> {
  const settings = readSenderSettings();
  const core = deployedCore(settings, games);
  // A shard's next batch waits for this one, so receivers that are slow or failing are the sweep's.
  const follower = createFollower(core, {
    allowWebhookHosts: settings.allowWebhookHosts,
    mail: settings.mail,
    hurried: true,
  });
  return (event) => lookAtBatch(event, follower.look, core.onError);
}
