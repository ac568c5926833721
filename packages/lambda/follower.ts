import { createFollower } from "../follower/index.ts";
import { readMailSettings, readSharedSettings } from "./environment.ts";
import { deployedReferee } from "./referee.ts";
import { type BatchResult, lookAtBatch, type StreamEvent } from "./stream.ts";

const settings = readSharedSettings();
const referee = deployedReferee(settings);
// A shard's next batch waits for this one, so receivers that are slow or failing are the sweep's.
const follower = createFollower(referee, {
  allowWebhookHosts: settings.allowWebhookHosts,
  mail: readMailSettings(),
  hurried: true,
});

/** Woken by each new record and each new subscription. */
export function handler(event: StreamEvent): Promise<BatchResult> {
  return lookAtBatch(event, follower.look, referee.onError);
}
