// What follows from the logs: lists, deadlines and notifications.

export { createFollower } from "./follower.ts";
export { LOBBY_PAGE, readLobby } from "./lists/lobby.ts";
export { readScores, SCORES_SHOWN } from "./lists/scores.ts";
export { allowing, whyRefused } from "./notifications/address.ts";
export { addressIn, mailUrl } from "./notifications/mail/address.ts";
export { CONFIRMATIONS_PER_DAY } from "./notifications/mail/confirmations.ts";
export { confirmMail, findByCode, MAIL_CODE, type Purpose } from "./notifications/mail/links.ts";
export { checkMailSettings, type MailSettings } from "./notifications/mail/settings.ts";
export { RATION } from "./notifications/profile/ration.ts";
export { profileHolder, readFailure } from "./notifications/profile/rows.ts";
export { subscribeProfile } from "./notifications/profile/subscribe.ts";
export { currentPushKey } from "./notifications/push-keys.ts";
export {
  carrySubscriptions,
  holderOf,
  type SubscriptionRequest,
  subscribe,
} from "./notifications/subscribe.ts";
export {
  endSubscription,
  eraseSubscriptions,
  type Holder,
  type Language,
  SUBSCRIPTIONS_PER_SEAT,
  SUBSCRIPTIONS_PREFIX,
  subscriptionsOf,
  type Target,
} from "./notifications/subscriptions.ts";
export { unsubscribe } from "./notifications/unsubscribe.ts";
export { webhookBody, webhookSchema } from "./notifications/webhook.ts";
export type { RebuildReport } from "./upkeep/reindex.ts";
export { beginRemoval } from "./upkeep/remove.ts";
export { Background } from "./waking/background.ts";
