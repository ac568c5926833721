import type { Stack } from "../../infra/testing/stack.ts";
import { forward, listen } from "../../lambda/loopback.ts";
import type { Database, Table } from "./database.ts";

const CREDENTIAL = /Credential=(\w+)\/(\d+)\/[\w-]+/;

/** A call to DynamoDB. `grant` is what it needs, as `Stack.grants` words it. */
export interface DynamoCall {
  by: string;
  grant: string;
  input: { Item?: Record<string, { S?: string }> };
}

/**
 * Stands in for IAM, in front of a database. A caller's access key is the name of its function, and a call that
 * the function's role doesn't grant is refused. `calls` has those that were let through.
 */
export async function startIam(
  stack: Stack,
  database: Database,
  tables: Table[],
  onFault: (text: string) => void,
) {
  const calls: DynamoCall[] = [];
  const server = await listen(async (request) => {
    const body = await request.text();
    const input = JSON.parse(body);
    const headers = new Headers(request.headers);
    const signature = headers.get("authorization");
    const [, by] = CREDENTIAL.exec(signature);
    const grant = `dynamodb:${headers.get("x-amz-target").split(".")[1]} ${resourceOf(input, tables)}`;
    if (!stack.grants(by).includes(grant)) {
      const message = `${by} is not authorized to perform ${grant}`;
      onFault(message);
      return Response.json(
        { __type: "com.amazon.coral.service#AccessDeniedException", message },
        { status: 400 },
      );
    }
    // DynamoDB Local checks no signature, and would give each function a database of its own.
    const { key, region } = database.scope;
    headers.set("authorization", signature.replace(CREDENTIAL, `Credential=${key}/$2/${region}`));
    const response = await forward(
      new Request(request.url, { method: "POST", headers, body }),
      database.endpoint,
    );
    calls.push({ by, grant, input });
    return response;
  });
  return { ...server, calls };
}

/** A batch or a transaction names no single table, and so is refused. */
function resourceOf({ TableName, StreamArn, ShardIterator }, tables: Table[]): string {
  for (const { id, name, stream } of tables) {
    if (TableName === name) return id;
    if (StreamArn === stream.real || ShardIterator?.includes(stream.real)) return `${id}/stream`;
  }
  return TableName ?? "an unknown resource";
}
