import { createFollower } from "../follower/index.ts";
import { readMailSettings, readSharedSettings } from "./environment.ts";
import { deployedReferee } from "./referee.ts";

const settings = readSharedSettings();
const follower = createFollower(deployedReferee(settings), {
  allowWebhookHosts: settings.allowWebhookHosts,
  mail: readMailSettings(),
});

/** Run each minute. The event says nothing. */
export function handler(): Promise<void> {
  return follower.sweep();
}
