import type { SenderVariables, SharedVariables } from "../packages/lambda/environment.ts";
import { BUNDLING, RUNTIME } from "./bundling.ts";
import type { Code } from "./code.ts";
import type { Settings } from "./settings.ts";
import type { Tables } from "./tables.ts";

/** What every function is made from. */
export interface Shared {
  settings: Settings;
  code: Code;
  tables: Tables;
  publicUrl: $util.Input<string>;
  /** Empty with mail off. */
  smtpUrl: $util.Input<string>;
}

/** Variables whose values may be known only once something else is deployed. */
export type Provided<Variables> = { [Name in keyof Variables]: $util.Input<string> };

type Permission = { actions: string[]; resources: $util.Input<string>[] };

export const FUNCTION_DEFAULTS = {
  runtime: RUNTIME,
  architecture: "arm64",
  memory: "512 MB",
  logging: { retention: "1 month", format: "json" },
  transform: {
    // Lambda's own start and report lines were two thirds of the logs' cost. At this level it still reports a failure.
    function(args) {
      args.loggingConfig = $output(args.loggingConfig).apply((given) => ({
        ...given,
        logFormat: "JSON",
        systemLogLevel: "WARN",
      }));
    },
  },
  nodejs: BUNDLING,
} satisfies Partial<sst.aws.FunctionArgs>;

export function sharedVariables({ settings, tables, publicUrl }: Shared): Provided<SharedVariables> {
  return {
    TURNLOG_TABLE: tables.log.name,
    TURNLOG_SIDE_TABLE: tables.side.name,
    TURNLOG_ALLOW_WEBHOOK_HOST: settings.allowWebhookHost,
    TURNLOG_PUBLIC_URL: publicUrl,
  };
}

export function senderVariables(shared: Shared): Provided<SenderVariables> {
  const { settings, smtpUrl } = shared;
  return {
    ...sharedVariables(shared),
    TURNLOG_SMTP_URL: smtpUrl,
    TURNLOG_MAIL_FROM: settings.mailFrom ?? "",
  };
}

/** The calls that a referee and its lists make, and no others. SST's `link` would grant `dynamodb:*`. */
export function tablePermissions({ log, side }: Tables): Permission[] {
  return [
    allow(log.arn, ["Query", "PutItem"]),
    allow(side.arn, ["Query", "GetItem", "PutItem", "DeleteItem"]),
  ];
}

export function allow(tableOrStream: $util.Input<string>, calls: string[]): Permission {
  return { actions: calls.map((call) => `dynamodb:${call}`), resources: [tableOrStream] };
}
