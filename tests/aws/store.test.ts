import { DescribeTableCommand } from "@aws-sdk/client-dynamodb";
import { describe, expect, onTestFinished, test } from "vitest";
import { createTables } from "../../packages/log/dynamo/create-tables.ts";
import { dynamoStore } from "../../packages/log/dynamo/store.ts";
import { testContract } from "../../packages/log/testing/contract.ts";
import { createDeclaredTables, newDatabase } from "./testing/database.ts";
import { production } from "./testing/production.ts";

const stack = production();
const table = stack.one("dynamodb/table", "Log").name;

describe("the store, in the stack's tables on DynamoDB Local", () =>
  testContract(async () => {
    const { client } = newDatabase();
    await createDeclaredTables(stack, client);
    return { ...dynamoStore({ table, client, timeoutMs: 60_000 }), close: async () => client.destroy() };
  }));

test.each(["Log", "Side"])(
  "`createTables` gives the %s table the deployed one's name and keys",
  async (id) => {
    const { client } = newDatabase();
    onTestFinished(() => client.destroy());
    await createTables(client, { table });
    const { name, hashKey, rangeKey, attributes } = stack.one("dynamodb/table", id);
    const { Table } = await client.send(new DescribeTableCommand({ TableName: name }));
    expect(Table).toMatchObject({
      KeySchema: [
        { AttributeName: hashKey, KeyType: "HASH" },
        { AttributeName: rangeKey, KeyType: "RANGE" },
      ],
      AttributeDefinitions: attributes.map((key) => ({ AttributeName: key.name, AttributeType: key.type })),
    });
  },
);
