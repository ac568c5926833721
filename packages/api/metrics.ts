import type { Context } from "hono";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Background } from "../follower/index.ts";
import type { Limiter } from "./http/limiter.ts";
import type { RequestLine } from "./http/services.ts";

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25];

export interface Metrics {
  countRequest(line: RequestLine, c: Context): void;
  countFailedDelivery(): void;
  read(): Promise<string>;
}

/** One process's figures. No label holds anything that a caller chose, so their number is bounded. */
export function createMetrics(background: Background, limiter: Limiter): Metrics {
  // Not the library's global one, which belongs to whoever embeds the app.
  const registry = new Registry();
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(read());
      },
    });

  const requests = new Counter({
    name: "turnlog_requests_total",
    help: "API requests answered.",
    labelNames: ["method", "route", "status"],
    registers,
  });
  const latency = new Histogram({
    name: "turnlog_request_duration_seconds",
    help: "Time to answer. A request that asked to be held has wait=true.",
    labelNames: ["method", "route", "wait"],
    buckets: SECONDS,
    registers,
  });
  const failedDeliveries = new Counter({
    name: "turnlog_failed_deliveries_total",
    help: "Tries at a notification that its receiver didn't take.",
    registers,
  });
  const { searches } = background.core;
  gauge("turnlog_held_polls", "Requests being held until there is news.", () => limiter.held);
  gauge(
    "turnlog_searches_running",
    "Hints and computers' moves being worked out.",
    () => searches.load.running,
  );
  gauge("turnlog_search_queue_length", "Searches waiting for their turn.", () => searches.load.waiting);
  gauge(
    "turnlog_follower_lag_seconds",
    "How long the follower has been at the oldest change that it hasn't finished with.",
    () => background.lagMs / 1000,
  );

  return {
    countRequest({ method, route, status, ms }: RequestLine, c: Context): void {
      const labels = route ? { method, route } : { method: "other", route: "other" };
      requests.inc({ ...labels, status });
      latency.observe({ ...labels, wait: String(Number(c.req.query("wait")) > 0) }, ms / 1000);
    },
    countFailedDelivery: () => failedDeliveries.inc(),
    read: () => registry.metrics(),
  };
}
