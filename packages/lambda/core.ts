import * as z from "zod";
import { type Core, createCore } from "../core/index.ts";
import { gamesAmong } from "../games/exported.ts";
import { dynamoStore } from "../log/dynamo/store.ts";
import type { SharedSettings } from "./environment.ts";

/** The sweep renews the heartbeat once a minute, and may be late. */
const OUTAGE_SECONDS = 300;

export interface HandlerOptions {
  /** Games to referee beside the built-in ones: a list, or a module that exports them. */
  games?: object | undefined;
}

/** The deployment's core. A function makes one as it starts, so that its memory serves every invocation. */
export function deployedCore({ table, sideTable }: SharedSettings, games: object = []): Core {
  // Compiling a schema pays back only after thousands of parses.
  z.config({ jitless: true });
  return createCore({
    store: dynamoStore({ table, sideTable }),
    games: gamesAmong(games),
    outageSeconds: OUTAGE_SECONDS,
    // An instance can't tell when its code was deployed.
    gamesSince: 0,
    // Lambda's JSON log drops the `cause` of an error that comes alone. After a string, it is printed whole.
    onError: (error) => console.error("Failed:", error),
  });
}
