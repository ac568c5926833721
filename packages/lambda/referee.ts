import { games } from "../../games.config.ts";
import { dynamoStore } from "../log/dynamo/store.ts";
import { createReferee, type Referee } from "../referee/index.ts";
import type { SharedSettings } from "./environment.ts";

/** The sweep renews the heartbeat once a minute, and may be late. */
const OUTAGE_SECONDS = 300;

/** The deployment's referee. A function makes one as it starts, so that its memory serves every invocation. */
export function deployedReferee({ table, sideTable }: SharedSettings): Referee {
  return createReferee({
    store: dynamoStore({ table, sideTable }),
    games,
    outageSeconds: OUTAGE_SECONDS,
    onError: console.error,
  });
}
