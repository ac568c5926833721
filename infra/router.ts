import { EDGE_HEADERS } from "../packages/lambda/edge.ts";
import { IS_PAGE } from "../packages/match/pages.ts";
import type { Code } from "./code.ts";
import { createHeadersPolicy } from "./headers.ts";
import type { Settings } from "./settings.ts";
import { createUnroutedHost } from "./unrouted.ts";
import { rateLimitRules } from "./waf.ts";

export const API_PATH = "/api";

/** CloudFront's managed policy of that name. */
const CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad";
/** The statuses that CloudFront would otherwise cache for 10 seconds, and then give to other callers. */
const ERROR_STATUSES = [400, 403, 404, 405, 414, 416, 500, 501, 502, 503, 504];

/** One CloudFront distribution before the site and the API. */
export function createRouter(
  settings: Settings,
  code: Code,
  edgeSecret: $util.Output<string>,
): sst.aws.Router {
  const { domain, certificateArn, wafRateLimit } = settings;
  const headers = createHeadersPolicy();
  const unroutedHost = createUnroutedHost(code);
  return new sst.aws.Router("Router", {
    domain: domain && certificateArn ? { name: domain, dns: false, cert: certificateArn } : domain,
    // Origin access control would overwrite `Authorization`, so a secret header vouches for the Router instead.
    protection: "none",
    edge: { viewerRequest: { injection: edgeCode(edgeSecret) } },
    waf: wafRateLimit !== undefined,
    transform: {
      waf: wafRateLimit === undefined ? undefined : rateLimitRules(wafRateLimit),
      cdn(cdn) {
        const behavior = $output(cdn.defaultCacheBehavior).apply((given) => ({
          ...given,
          responseHeadersPolicyId: headers.id,
        }));
        cdn.defaultCacheBehavior = behavior;
        cdn.orderedCacheBehaviors = behavior.apply((site) => [
          { ...site, pathPattern: `${API_PATH}/*`, cachePolicyId: CACHING_DISABLED },
        ]);
        cdn.customErrorResponses = ERROR_STATUSES.map((errorCode) => ({ errorCode, errorCachingMinTtl: 0 }));
        // The edge function picks each request's origin. This one is used when it can't, and SST's is plain HTTP.
        cdn.origins = $output(cdn.origins).apply((origins) =>
          origins.map(({ customOriginConfig: config, ...origin }) => ({
            ...origin,
            domainName: unroutedHost,
            customOriginConfig: config && { ...config, originProtocolPolicy: "https-only" },
          })),
        );
      },
    },
  });
}

/** Runs at the edge on every request, before the Router's own code, which would give the site for any path with no dot. */
function edgeCode(secret: $util.Output<string>): $util.Output<string> {
  return $interpolate`if (event.request.uri.startsWith("${API_PATH}")) {
  event.request.headers["${EDGE_HEADERS.secret}"] = { value: "${secret}" };
  event.request.headers["${EDGE_HEADERS.address}"] = { value: event.viewer.ip };
} else if (!/${IS_PAGE.source}|^\\/reference$|\\.\\w+$/.test(event.request.uri)) {
  return { statusCode: 404, body: "There is no such page." };
}`;
}
