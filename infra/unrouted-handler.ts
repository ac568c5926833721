/** Marks the answer to a request for which the Router had no route. The smoke test looks for it. */
export const UNROUTED_HEADER = "x-turnlog-unrouted";

/** It reads nothing of the request, which may hold a token. Clients try a 503 again. */
export async function handler(): Promise<object> {
  return {
    statusCode: 503,
    headers: { "content-type": "text/plain", "cache-control": "no-store", [UNROUTED_HEADER]: "1" },
    body: "Turnlog's Router has no route for this address. Whoever runs this site should deploy it again.\n",
  };
}
