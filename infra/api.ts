import type { ApiVariables } from "../packages/lambda/environment.ts";
import {
  FUNCTION_DEFAULTS,
  type Provided,
  type Shared,
  sharedVariables,
  tablePermissions,
} from "./function.ts";
import { keyVariables } from "./keys.ts";
import { API_PATH } from "./router.ts";

const WORK_SECONDS = 20;

export function createApi(
  shared: Shared,
  router: sst.aws.Router,
  edgeSecret: $util.Output<string>,
): sst.aws.Function {
  const { maxWait, reservedConcurrency } = shared.settings;
  const timeout = WORK_SECONDS + maxWait;
  return new sst.aws.Function("Api", {
    ...FUNCTION_DEFAULTS,
    handler: shared.code.handlerOf("api"),
    timeout: `${timeout} seconds`,
    concurrency: { reserved: reservedConcurrency },
    permissions: tablePermissions(shared.tables),
    environment: {
      ...sharedVariables(shared),
      ...keyVariables(shared.settings),
      TURNLOG_EDGE_SECRET: edgeSecret,
      TURNLOG_MAIL_FROM: shared.settings.mailFrom ?? "",
      TURNLOG_MAX_WAIT: String(maxWait),
    } satisfies Provided<ApiVariables>,
    // The API answers CORS itself. The Router waits out a cold start as well as the function's own time.
    url: { cors: false, router: { instance: router, path: API_PATH, readTimeout: `${timeout + 5} seconds` } },
  });
}
