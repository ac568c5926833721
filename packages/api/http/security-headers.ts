/** Sent with the site by `turnlog serve` and by the deployed Router alike. */
export const SECURITY_HEADERS = {
  "Content-Security-Policy": [
    "default-src 'self'",
    // A game's own board is one module, so its styles can only be inline.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; "),
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
} as const;
