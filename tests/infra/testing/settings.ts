/** A deployment with mail, an admin and webhooks on loopback. */
export const IN_USE = {
  TURNLOG_ALLOW_WEBHOOK_HOST: "127.0.0.1",
  TURNLOG_MAIL_FROM: "Turnlog <games@example.org>",
  SST_SECRET_SmtpUrl: "smtps://turnlog:password@mail.invalid",
  SST_SECRET_AdminKey: "the-admin-key",
};
