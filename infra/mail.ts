import { checkMailSettings } from "../packages/follower/notifications/mail/settings.ts";
import type { Settings } from "./settings.ts";

/** The secret is asked for only with mail on. A wrong one stops the deploy, before any mail is lost. */
export function createSmtpUrl({ mailFrom: from }: Settings): $util.Input<string> {
  if (!from) return "";
  return new sst.Secret("SmtpUrl").value.apply((smtpUrl) => checkMailSettings({ smtpUrl, from }).smtpUrl);
}
