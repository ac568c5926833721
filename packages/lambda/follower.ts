import { createFollower } from "../follower/index.ts";
import { readSharedSettings } from "./environment.ts";
import { deployedReferee } from "./referee.ts";
import { type BatchResult, lookAtBatch, type StreamEvent } from "./stream.ts";

const settings = readSharedSettings();
const referee = deployedReferee(settings);
const follower = createFollower(referee, { allowWebhookHosts: settings.allowWebhookHosts });

/** Woken by each new record and each new subscription. */
export function handler(event: StreamEvent): Promise<BatchResult> {
  return lookAtBatch(event, follower.look, referee.onError);
}
