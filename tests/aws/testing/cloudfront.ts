import { readFileSync } from "node:fs";
import { runEdge } from "../../infra/testing/edge.ts";
import type { Stack } from "../../infra/testing/stack.ts";
import { fetchFunction } from "../../lambda/events.ts";
import { listen } from "../../lambda/loopback.ts";
import type { Lambda } from "../../lambda/runtime.ts";

/** Stands in for the distribution and the bucket on loopback: each request goes where the edge function sends it. */
export function startCloudFront(stack: Stack, functions: Record<string, Lambda>) {
  const [{ state: bucket }] = stack.all("s3/bucket");
  const { files } = stack.one("dynamic", "SiteAssetFiles");

  async function fromOrigin(request: Request): Promise<Response> {
    const { origin, uri, headers, statusCode } = await runEdge(stack, request);
    if (statusCode) return new Response(null, { status: statusCode });
    const name = ["Api", "Unrouted"].find((name) => stack.hostOf(name) === origin);
    if (functions[name]) {
      const body = ["GET", "HEAD"].includes(request.method) ? null : await request.arrayBuffer();
      // `fetchFunction` undoes any compression.
      const init = { method: request.method, headers: { ...headers, "accept-encoding": "identity" }, body };
      return fetchFunction(functions[name], uri + new URL(request.url).search, init);
    }
    const file = origin === bucket.bucketRegionalDomainName && files.find(({ key }) => `/${key}` === uri);
    if (!file) return new Response("Access Denied", { status: 403 });
    return new Response(readFileSync(file.source), {
      headers: { "Content-Type": file.contentType, "Cache-Control": file.cacheControl },
    });
  }

  return listen(async (request) => {
    const response = await fromOrigin(request);
    for (const [name, value] of Object.entries(stack.responseHeaders())) response.headers.set(name, value);
    return response;
  });
}
