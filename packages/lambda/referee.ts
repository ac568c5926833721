import { games } from "../../games.config.ts";
import { dynamoStore } from "../log/dynamo/store.ts";
import { createReferee, type Referee } from "../referee/index.ts";
import type { SharedSettings } from "./environment.ts";

/** The deployment's referee. A function makes one as it starts, so that its memory serves every invocation. */
export function deployedReferee({ table, sideTable }: SharedSettings): Referee {
  return createReferee({ store: dynamoStore({ table, sideTable }), games, onError: console.error });
}
