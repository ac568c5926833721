import { runInNewContext } from "node:vm";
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
