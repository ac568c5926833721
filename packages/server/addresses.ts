import { isIP } from "node:net";
import { networkInterfaces } from "node:os";

/** Where a server that listens on `host` can be reached: from this machine first, and then from others. */
export function urlsOf(host: string, port: number): string[] {
  const url = (address: string): string => `http://${isIP(address) === 6 ? `[${address}]` : address}:${port}`;
  if (host !== "0.0.0.0" && host !== "::") return [url(host)];
  const faces = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  const outer = faces.filter((face) => face.family === "IPv4" && !face.internal);
  return ["127.0.0.1", ...outer.map((face) => face.address)].map(url);
}
