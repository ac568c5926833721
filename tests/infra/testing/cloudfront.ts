import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { fetchFunction } from "../../lambda/events.ts";
import { listen } from "../../lambda/loopback.ts";
import type { Lambda } from "../../lambda/runtime.ts";
import type { Stack } from "./stack.ts";

export const VIEWER_ADDRESS = "203.0.113.7";

/** Runs the Router's generated edge function on a request, with the key-value store that the stack fills. */
export async function runEdge(stack: Stack, request: Request) {
  const url = new URL(request.url);
  const wrapped = (pairs: Iterable<[string, string]>) =>
    Object.fromEntries([...pairs].map(([name, value]) => [name, { value }]));
  const event = {
    viewer: { ip: VIEWER_ADDRESS },
    request: {
      method: request.method,
      uri: url.pathname,
      querystring: wrapped(url.searchParams),
      headers: { ...wrapped(request.headers), host: { value: url.host } },
      cookies: {},
    },
  };
  const values = keyValueStore(stack);
  let origin = stack.one("cloudfront/distribution").origins[0].domainName;
  const cf = {
    kvs: () => ({ get: async (key: string) => values.get(key) ?? Promise.reject(new Error("No such key")) }),
    updateRequestOrigin: ({ domainName }) => {
      origin = domainName;
    },
  };
  const code = stack.one("cloudfront/function").code.replace('import cf from "cloudfront";', "");
  const { uri, headers = {}, statusCode } = await runInNewContext(`${code}; handler(event)`, { cf, event });
  const plain = Object.fromEntries(Object.entries(headers).map(([name, { value }]) => [name, value]));
  return { origin, uri, headers: plain, statusCode };
}

function keyValueStore(stack: Stack): Map<string, string> {
  const values = new Map<string, string>();
  for (const { inputs } of stack.all("dynamic").filter(({ inputs }) => inputs.store)) {
    const { namespace, entries = {}, key, entry } = inputs;
    for (const [name, value] of Object.entries(entries)) values.set(`${namespace}:${name}`, String(value));
    if (!entry) continue;
    const list = `${namespace}:${key}`;
    values.set(list, JSON.stringify([...JSON.parse(values.get(list) ?? "[]"), entry]));
  }
  return values;
}

/** Stands in for the distribution and the bucket on loopback: each request goes where the edge function sends it. */
export function startCloudFront(stack: Stack, functions: Record<string, Lambda>) {
  const [{ state: bucket }] = stack.all("s3/bucket");
  const { files } = stack.one("dynamic", "SiteAssetFiles");

  async function fromOrigin(request: Request): Promise<Response> {
    const { origin, uri, headers, statusCode } = await runEdge(stack, request);
    if (statusCode) return new Response(null, { status: statusCode });
    const name = Object.keys(functions).find((name) => stack.hostOf(name) === origin);
    if (name) {
      const body = request.method === "POST" ? await request.arrayBuffer() : null;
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
