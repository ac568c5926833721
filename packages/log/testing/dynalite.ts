import { once } from "node:events";
import type { Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { createTables } from "../dynamo/create-tables.ts";
import { dynamoStore } from "../dynamo/store.ts";
import type { Store } from "../store.ts";
import { defaultSideTable } from "../tables.ts";
import { localClient, localVariables } from "./local-client.ts";

export const dynalite: (options: { path?: string; createTableMs: number }) => Server = createRequire(
  import.meta.url,
)("dynalite");

export interface Dynalite {
  endpoint: string;
  table: string;
  sideTable: string;
  /** What a child process needs for `--store dynamodb:TABLE`. */
  env: Record<string, string>;
  /** The client behind `store`. It doesn't retry. */
  client: DynamoDBClient;
  store: Store;
  close(): Promise<void>;
}

/** An in-memory DynamoDB on loopback, with both tables. It runs in this thread: don't block on a child that uses it. */
export async function startDynalite(table = "turnlog"): Promise<Dynalite> {
  const server = dynalite({ createTableMs: 0 });
  server.keepAliveTimeout = 0;
  // dynalite throws when a request is cut short, as by a killed child.
  server.on("request", (request) => request.removeAllListeners("error"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = localClient(endpoint, "local");
  await createTables(client, { table });
  return {
    endpoint,
    table,
    sideTable: defaultSideTable(table),
    env: localVariables(endpoint, "local"),
    client,
    store: dynamoStore({ table, client, timeoutMs: 60_000 }),
    async close() {
      client.destroy();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
