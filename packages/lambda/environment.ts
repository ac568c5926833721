import type { Keys } from "../api/http/keys.ts";
import type { Mailer } from "../follower/notifications/mail/settings.ts";

/** The variables that every function is given. infra/ provides them under these same types. */
export interface SharedVariables {
  TURNLOG_TABLE: string;
  TURNLOG_SIDE_TABLE: string;
  /** Hosts with commas between them, or empty. */
  TURNLOG_ALLOW_WEBHOOK_HOST: string;
  TURNLOG_PUBLIC_URL: string;
}

/** Only the functions that send notifications are given the mail server's password. Both are empty with mail off. */
export interface SenderVariables extends SharedVariables {
  TURNLOG_SMTP_URL: string;
  TURNLOG_MAIL_FROM: string;
}

export interface ApiVariables extends SharedVariables {
  /** Empty with mail off. */
  TURNLOG_MAIL_FROM: string;
  TURNLOG_EDGE_SECRET: string;
  TURNLOG_MAX_WAIT: string;
  /** Each is empty if there is none. */
  TURNLOG_CREATE_KEY: string;
  TURNLOG_ADMIN_KEY: string;
}

export interface SharedSettings {
  table: string;
  sideTable: string;
  allowWebhookHosts: string[];
}

export interface ApiSettings extends SharedSettings {
  publicUrl: string;
  edgeSecret: string;
  maxWait: number;
  mail: boolean;
  keys: Keys;
}

export function readSharedSettings(env: NodeJS.ProcessEnv = process.env): SharedSettings {
  return {
    table: required(env, "TURNLOG_TABLE"),
    sideTable: required(env, "TURNLOG_SIDE_TABLE"),
    allowWebhookHosts: optional(env, "TURNLOG_ALLOW_WEBHOOK_HOST").match(/[^\s,]+/g) ?? [],
  };
}

export function readApiSettings(env: NodeJS.ProcessEnv = process.env): ApiSettings {
  const maxWait = Number(optional(env, "TURNLOG_MAX_WAIT"));
  if (!(maxWait >= 0)) throw new Error("TURNLOG_MAX_WAIT must be a number of seconds.");
  return {
    ...readSharedSettings(env),
    publicUrl: publicUrlIn(env),
    edgeSecret: required(env, "TURNLOG_EDGE_SECRET"),
    maxWait,
    mail: optional(env, "TURNLOG_MAIL_FROM") !== "",
    keys: { createKey: optional(env, "TURNLOG_CREATE_KEY"), adminKey: optional(env, "TURNLOG_ADMIN_KEY") },
  };
}

export function readSenderSettings(
  env: NodeJS.ProcessEnv = process.env,
): SharedSettings & { mail: Mailer | undefined } {
  const [from, smtpUrl] = [optional(env, "TURNLOG_MAIL_FROM"), optional(env, "TURNLOG_SMTP_URL")];
  return {
    ...readSharedSettings(env),
    mail: from ? { from, smtpUrl, publicUrl: publicUrlIn(env) } : undefined,
  };
}

function publicUrlIn(env: NodeJS.ProcessEnv): string {
  return required(env, "TURNLOG_PUBLIC_URL").replace(/\/+$/, "");
}

type Name = keyof ApiVariables | keyof SenderVariables;

function optional(env: NodeJS.ProcessEnv, name: Name): string {
  return env[name] ?? "";
}

function required(env: NodeJS.ProcessEnv, name: Name): string {
  const value = optional(env, name);
  if (!value)
    throw new Error(`${name} isn't set. Deploy this function with \`npx sst deploy\`, which sets it.`);
  return value;
}
