import { type Agent, request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { useAgent } from "request-filtering-agent";
import { type Allowance, whyRefused } from "./address.ts";
import { NoAnswer, type Outgoing, type Received, SEND_MS } from "./outgoing.ts";
import { agentThrough, identityCheck, proxyFor, proxyRefusal, refusePrivate } from "./proxy.ts";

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

export function post(
  { url, headers, body }: Outgoing,
  { isAllowed, signal, timeoutMs = SEND_MS }: SendOptions,
): Promise<Received> {
  const target = new URL(url);
  const ended = new AbortController();
  const outcome = new Promise<Received>((resolve, reject) => {
    const deadline = setTimeout(() => reject(new NoAnswer(`No answer came in ${timeoutMs} ms.`)), timeoutMs);
    ended.signal.addEventListener("abort", () => clearTimeout(deadline));
    if (signal?.aborted) return reject(signal.reason);
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });

    const sendBy = (agent: Agent): void => {
      ended.signal.throwIfAborted();
      const request = (target.protocol === "https:" ? httpsRequest : httpRequest)(target, {
        method: "POST",
        headers: { ...headers, "Content-Length": Buffer.byteLength(body), "User-Agent": "Turnlog" },
        agent,
        checkServerIdentity: identityCheck(target),
        signal: ended.signal,
      });
      request.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
        if (statusCode !== 200) reject(proxyRefusal(statusCode));
      });
      request.on("response", (response) => {
        const retryAfterSeconds = Number(response.headers["retry-after"]) || undefined;
        resolve({ status: response.statusCode ?? 0, retryAfterSeconds });
        response.destroy();
      });
      request.on("error", reject);
      request.on("close", () => reject(new Error("The connection closed without an answer.")));
      request.end(body);
    };
    agentFor(target, isAllowed(target), ended.signal).then(sendBy).catch(reject);
  });
  return outcome.finally(() => ended.abort());
}

/** With no proxy, the agent checks each address that a name resolves to as it connects. */
async function agentFor(target: URL, allowPrivateIPAddress: boolean, signal: AbortSignal): Promise<Agent> {
  const proxy = proxyFor(target);
  if (!proxy) return useAgent(target.href, { allowPrivateIPAddress });
  if (!allowPrivateIPAddress) await refusePrivate(target);
  return agentThrough(proxy, signal);
}
