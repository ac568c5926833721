export interface MailSettings {
  /** Such as `smtps://user:password@smtp.example.org`. */
  smtpUrl: string;
  /** An address, or `Name <address>`. */
  from: string;
}

export interface Mailer extends MailSettings {
  /** What the links in a mail start with. It never comes from a request, whose sender could have them lead anywhere. */
  publicUrl: string;
}

export const SENDER = /^(?:[^<>\r\n]*<[^\s<>@,;]+@[^\s<>@,;]+>|[^\s<>@,;]+@[^\s<>@,;]+)$/;

/** Its errors don't quote the URL, which may hold a password. */
export function checkMailSettings({ smtpUrl, from }: MailSettings): MailSettings {
  const url = URL.canParse(smtpUrl) ? new URL(smtpUrl) : null;
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol) || url.hash || url.pathname.length > 1) {
    throw new TypeError(
      "The SMTP URL must look like smtps://user:password@smtp.example.org. Percent-encode any / ? or # in the password.",
    );
  }
  if (!SENDER.test(from.trim()))
    throw new TypeError(
      `"${from}" can't be the sender of mail. Give one address, like Turnlog <games@example.org>.`,
    );
  return { smtpUrl: smtpUrl.trim(), from: from.trim() };
}
