import type { Keys } from "../packages/api/http/keys.ts";
import { MAX_WAIT } from "../packages/api/http/services.ts";
import { SENDER } from "../packages/follower/notifications/mail/settings.ts";

/** What a deployer may choose. docs/deploy.md explains each. */
export interface Settings extends Keys {
  domain: string | undefined;
  certificateArn: string | undefined;
  wafRateLimit: number | undefined;
  reservedConcurrency: number | undefined;
  alarmEmail: string | undefined;
  mailFrom: string | undefined;
  maxWait: number;
  allowWebhookHost: string;
}

const DOMAIN = /^(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*$/;
const CERTIFICATE = /^arn:aws:acm:us-east-1:\d{12}:certificate\/[\w-]+$/;
const EMAIL = /^[^\s@,;]+@[^\s@,;]+\.[^\s@,;]+$/;
const HOSTS = /^[\w.:[\]-]+(?:\s*,\s*[\w.:[\]-]+)*$/;

/** Reads the `TURNLOG_*` variables, or throws one error that names every wrong one. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const faults: string[] = [];

  function read<Value>(
    name: string,
    wanted: string,
    parse: (text: string) => Value | false,
  ): Value | undefined {
    const text = env[name]?.trim();
    const value = text ? parse(text) : undefined;
    if (value !== false) return value;
    faults.push(`${name} is "${text}", and must be ${wanted}.`);
    return undefined;
  }
  const matching = (name: string, wanted: string, pattern: RegExp): string | undefined =>
    read(name, wanted, (text) => pattern.test(text) && text);
  const whole = (name: string, min: number, max: number): number | undefined =>
    read(name, `a whole number from ${min} to ${max}`, (text) => {
      const number = Number(text);
      return Number.isInteger(number) && number >= min && number <= max && number;
    });

  const settings = {
    domain: read("TURNLOG_DOMAIN", "a domain name such as games.example.org", parseDomain),
    certificateArn: matching("TURNLOG_CERTIFICATE_ARN", "the ARN of a certificate in us-east-1", CERTIFICATE),
    wafRateLimit: whole("TURNLOG_WAF_RATE_LIMIT", 100, 2_000_000_000),
    reservedConcurrency: whole("TURNLOG_RESERVED_CONCURRENCY", 1, 100_000),
    alarmEmail: matching("TURNLOG_ALARM_EMAIL", "one email address", EMAIL),
    mailFrom: matching("TURNLOG_MAIL_FROM", "one sender, such as Turnlog <games@example.org>", SENDER),
    maxWait: whole("TURNLOG_MAX_WAIT", 0, MAX_WAIT) ?? 0,
    allowWebhookHost: matching("TURNLOG_ALLOW_WEBHOOK_HOST", "hosts with commas between them", HOSTS) ?? "",
    // They are checked beside the secrets, by an error that doesn't quote them.
    createKey: env.TURNLOG_CREATE_KEY || undefined,
    adminKey: env.TURNLOG_ADMIN_KEY || undefined,
  };
  if (settings.certificateArn && !env.TURNLOG_DOMAIN?.trim()) {
    faults.push("TURNLOG_CERTIFICATE_ARN needs TURNLOG_DOMAIN, the name that the certificate is for.");
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return settings;
}

/** Takes the name as copied from an address bar too, in any script. */
function parseDomain(text: string): string | false {
  const address = `https://${text.replace(/^https?:\/\//i, "")}`;
  if (!URL.canParse(address)) return false;
  const { hostname, href } = new URL(address);
  return href === `https://${hostname}/` && DOMAIN.test(hostname) && hostname;
}
