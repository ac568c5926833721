import { once } from "node:events";
import type { Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { createTables } from "../dynamo/create-tables.ts";
import { dynamoStore } from "../dynamo/store.ts";
import type { Store } from "../store.ts";
import { defaultSideTable } from "../tables.ts";
import { localClient } from "./local-client.ts";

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
    env: {
      AWS_ENDPOINT_URL: endpoint,
      AWS_ENDPOINT_URL_DYNAMODB: endpoint,
      AWS_IGNORE_CONFIGURED_ENDPOINT_URLS: "false",
      AWS_REGION: "us-east-1",
      AWS_PROFILE: "",
      AWS_ACCESS_KEY_ID: "local",
      AWS_SECRET_ACCESS_KEY: "local",
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
    },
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
