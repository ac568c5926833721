import { SECURITY_HEADERS } from "../packages/api/http/security-headers.ts";

/** The headers that `turnlog serve` sends. CloudFront takes these four only as fields of their own. */
export function createHeadersPolicy(): aws.cloudfront.ResponseHeadersPolicy {
  return new aws.cloudfront.ResponseHeadersPolicy("SecurityHeaders", {
    comment: `${$app.name} ${$app.stage}`,
    securityHeadersConfig: {
      contentSecurityPolicy: {
        contentSecurityPolicy: SECURITY_HEADERS["Content-Security-Policy"],
        override: true,
      },
      referrerPolicy: { referrerPolicy: SECURITY_HEADERS["Referrer-Policy"], override: true },
      frameOptions: { frameOption: SECURITY_HEADERS["X-Frame-Options"], override: true },
      contentTypeOptions: { override: true },
    },
  });
}
