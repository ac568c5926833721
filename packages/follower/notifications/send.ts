import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { useAgent } from "request-filtering-agent";
import { type Allowance, whyRefused } from "./address.ts";
import { NoAnswer, type Outgoing, type Received, SEND_MS } from "./outgoing.ts";

export interface SendOptions {
  isAllowed: Allowance;
  signal?: AbortSignal | undefined;
  timeoutMs?: number;
}

/** The only way out of the server. It follows no redirect, and reads nothing of an answer but its head. */
export async function send(outgoing: Outgoing, options: SendOptions): Promise<Received> {
  // The operator may have withdrawn a host since the subscription was made.
  const refusal = whyRefused(outgoing.url, options.isAllowed);
  if (refusal) throw new Error(refusal);
  return post(outgoing, options);
}

/** The agent checks each address that a name resolves to as it connects. */
export function post(
  { url, headers, body }: Outgoing,
  { isAllowed, signal, timeoutMs = SEND_MS }: SendOptions,
): Promise<Received> {
  const target = new URL(url);
  const agent = useAgent(target.href, { allowPrivateIPAddress: isAllowed(target) });
  return new Promise((resolve, reject) => {
    const request = (target.protocol === "https:" ? httpsRequest : httpRequest)(target, {
      method: "POST",
      headers: { ...headers, "Content-Length": Buffer.byteLength(body), "User-Agent": "Turnlog" },
      agent,
      signal,
    });
    const deadline = setTimeout(() => {
      reject(new NoAnswer(`No answer came in ${timeoutMs} ms.`));
      request.destroy();
    }, timeoutMs);
    request.on("response", (response) => {
      const retryAfterSeconds = Number(response.headers["retry-after"]) || undefined;
      resolve({ status: response.statusCode ?? 0, retryAfterSeconds });
      response.destroy();
    });
    request.on("error", reject);
    request.on("close", () => {
      clearTimeout(deadline);
      reject(new Error("The connection closed without an answer."));
    });
    request.end(body);
  });
}
