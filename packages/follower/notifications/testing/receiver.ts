import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { onTestFinished, vi } from "vitest";

/** Waits for a check to pass. The time only catches a hang. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** A listener on loopback that keeps what it gets. Replace `answer` to have it misbehave. */
export async function receiver(answer = (response, _request) => response.end()) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const bytes = await buffer(incoming);
    const request = { path: incoming.url, headers: incoming.headers, bytes, text: bytes.toString() };
    requests.push(request);
    self.answer(response, request);
  });
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  await listen(0);
  onTestFinished(stop);
  const { port } = server.address();
  const self = {
    port,
    host: `127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}`,
    requests,
    answer,
    stop,
    /** The type of each webhook so far. */
    types: () => requests.map(({ text }) => JSON.parse(text).type),
  };
  return self;
}

/** A browser's half of a push subscription. */
export function browser(endpoint) {
  const curve = createECDH("prime256v1");
  const keys = { p256dh: curve.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
  return {
    push: { endpoint, expirationTime: null, keys },
    decrypt: (bytes) =>
      JSON.parse(ece.decrypt(bytes, { version: "aes128gcm", privateKey: curve, authSecret: keys.auth })),
  };
}
