import { randomUUID } from "node:crypto";
import { CreateTableCommand, type DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { inject } from "vitest";
import { localClient } from "../../../packages/log/testing/local-client.ts";
import type { Stack } from "../../infra/testing/stack.ts";

export type Database = ReturnType<typeof newDatabase>;

/** An empty database in DynamoDB Local. `scope` is the part of a signature that selects it. */
export function newDatabase() {
  const [endpoint, key] = [inject("dynamoLocal"), randomUUID().replaceAll("-", "")];
  return { endpoint, scope: { key, region: "local" }, client: localClient(endpoint, key) };
}

/** A table as the stack has it. `id` names it in grants. Its stream has an ARN in the stack and a real one here. */
export interface Table {
  id: string;
  name: string;
  hashKey: string;
  stream: { declared: string; real: string };
}

/** Makes the tables that the stack declares. */
export function createDeclaredTables(stack: Stack, client: DynamoDBClient): Promise<Table[]> {
  return Promise.all(
    stack.all("dynamodb/table").map(async ({ name: id, inputs, state }) => {
      const { name, hashKey, rangeKey, ttl, globalSecondaryIndexes, localSecondaryIndexes } = inputs;
      if (ttl || globalSecondaryIndexes.length + localSecondaryIndexes.length > 0)
        throw new Error(`${id} has a TTL or an index, which these tests don't make yet.`);
      const { TableDescription } = await client.send(
        new CreateTableCommand({
          TableName: name,
          BillingMode: inputs.billingMode,
          DeletionProtectionEnabled: inputs.deletionProtectionEnabled,
          AttributeDefinitions: inputs.attributes.map((key) => ({
            AttributeName: key.name,
            AttributeType: key.type,
          })),
          KeySchema: [
            { AttributeName: hashKey, KeyType: "HASH" },
            { AttributeName: rangeKey, KeyType: "RANGE" },
          ],
          StreamSpecification: { StreamEnabled: inputs.streamEnabled, StreamViewType: inputs.streamViewType },
        }),
      );
      return {
        id,
        name,
        hashKey,
        stream: { declared: state.streamArn, real: TableDescription.LatestStreamArn },
      };
    }),
  );
}
