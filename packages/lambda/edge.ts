import { isSameSecret } from "../api/http/keys.ts";

/** The Router sets both on every request to the API, over whatever the viewer sent. */
export const EDGE_HEADERS = { secret: "x-turnlog-edge", address: "x-turnlog-address" } as const;

/** The function's URL is public, so only the secret tells a request that came through the Router. */
export function isFromEdge(request: Request, secret: string): boolean {
  return isSameSecret(request.headers.get(EDGE_HEADERS.secret) ?? "", secret);
}
