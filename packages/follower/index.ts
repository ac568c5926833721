// What follows from the logs: lists, deadlines and notifications.

export type { Language } from "../words/index.ts";
export { createFollower } from "./follower.ts";
export { LOBBY_PAGE, readLobby } from "./lists/lobby.ts";
export { readScores, SCORES_SHOWN, scoreOf } from "./lists/scores.ts";
export { allowing, whyRefused } from "./notifications/address.ts";
export { addressIn, mailboxOf, mailUrl } from "./notifications/mail/address.ts";
export { CONFIRMATIONS_PER_DAY } from "./notifications/mail/confirmations.ts";
export { confirmMail, findByCode } from "./notifications/mail/links.ts";
export { checkMailSettings, type Mailer, type MailSettings } from "./notifications/mail/settings.ts";
export { requestSignIn, SIGN_IN_RATIONS } from "./notifications/mail/sign-in.ts";
export { SIGN_IN_MINUTES, useSignInCode } from "./notifications/mail/sign-in-codes.ts";
export { readStopCode, stopCode } from "./notifications/mail/stop-links.ts";
export { inboxOf, resumeInbox, stopInbox, stopOf } from "./notifications/mail/stops.ts";
export { RATIONS } from "./notifications/profile/ration.ts";
export { isListening, profileHolder, readFailure } from "./notifications/profile/rows.ts";
export { subscribeProfile } from "./notifications/profile/subscribe.ts";
export { currentPushKey } from "./notifications/push-keys.ts";
export {
  carrySubscriptions,
  holderOf,
  type SubscriptionRequest,
  subscribe,
} from "./notifications/subscribe.ts";
export {
  eraseSubscriptions,
  type Holder,
  type Stored,
  SUBSCRIPTIONS_PER_SEAT,
  subscriptionsOf,
  type Target,
} from "./notifications/subscriptions.ts";
export { withoutTwins } from "./notifications/twins.ts";
export { endWithTwins, unsubscribe } from "./notifications/unsubscribe.ts";
export { leagueWebhookSchema, webhookBody, webhookSchema } from "./notifications/webhook.ts";
export type { RebuildReport } from "./upkeep/reindex.ts";
export { beginRemoval } from "./upkeep/remove.ts";
export { Background } from "./waking/background.ts";
