import type { Code } from "./code.ts";
import { FUNCTION_DEFAULTS } from "./function.ts";

/**
 * The host for requests that the Router can't route, as when SST leaves its route store empty. They carry tokens and
 * the edge secret, and would otherwise go to a host of SST's. The API can't be this host, since it needs the Router's
 * address first. Nor can a bucket, whose signature errors repeat a request's headers to the caller.
 */
export function createUnroutedHost(code: Code): $util.Output<string> {
  const unrouted = new sst.aws.Function("Unrouted", {
    ...FUNCTION_DEFAULTS,
    handler: code.handlerOf("unrouted"),
    memory: "128 MB",
    url: { cors: false },
  });
  return unrouted.url.apply((url) => new URL(url).host);
}
