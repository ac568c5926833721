import { mkdir } from "node:fs/promises";
import { resolve } from "node:path";
import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { createTables } from "../dynamo/create-tables.ts";
import { dynamoStore } from "../dynamo/store.ts";
import { StoreSetupError } from "../errors.ts";
import { cannotOpen, EMBEDDED_DATA } from "../folders.ts";
import type { Store } from "../store.ts";
import { Engine } from "./engine.ts";
import { withTails } from "./tails.ts";

const TABLE = "turnlog";

/**
 * The DynamoDB store against a local engine that keeps its data in `dir`. It survives a kill but not a power
 * cut, and one process at a time can open it.
 *
 * @example
 * const store = await embeddedStore(".turnlog");
 */
export async function embeddedStore(dir: string): Promise<Store> {
  const path = resolve(dir, EMBEDDED_DATA);
  const engine = new Engine(path);
  const client = clientOf(engine);

  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    await engine.open();
    await createTables(client, { table: TABLE });
  } catch (error) {
    await engine.stop();
    if ((error as NodeJS.ErrnoException).code !== "LEVEL_LOCKED") throw cannotOpen(dir, error);
    throw new StoreSetupError(
      `The data folder ${resolve(dir)} is in use by another process. Stop that one, or choose another folder with --store embedded:DIR.`,
    );
  }
  const { log, side } = dynamoStore({ table: TABLE, client, timeoutMs: 15_000 });
  const { forget, ...remembering } = withTails(log);
  return { log: remembering, side, exclusive: true, close: () => engine.stop().then(forget) };
}

/** Takes the SDK's commands straight to the engine. Signing them and sending them over HTTP was most of a call's cost. */
function clientOf(engine: Engine): DynamoDBClient {
  const send = (command: { input: object }): Promise<unknown> =>
    engine.call(command.constructor.name.replace(/Command$/, ""), command.input);
  return { send } as unknown as DynamoDBClient;
}
