import { DynamoDBStreamsClient } from "@aws-sdk/client-dynamodb-streams";
import pLimit from "p-limit";
import { localSettings } from "../../../packages/log/testing/local-client.ts";
import type { Stack } from "../../infra/testing/stack.ts";
import type { Lambda } from "../../lambda/runtime.ts";
import type { Table } from "./database.ts";
import { openMapping } from "./mapping.ts";
import { repeat } from "./repeat.ts";

/** As often as Lambda polls a shard. */
const POLL_MS = 250;

interface Parts {
  endpoint: string;
  tables: Table[];
  functions: Record<string, Lambda>;
  onFault: (text: string) => void;
}

/** Runs each of the stack's mappings, which reads its stream under the role of the function that it feeds. */
export async function startStreams(stack: Stack, { endpoint, tables, functions, onFault }: Parts) {
  let delivered = 0;
  const mappings = await Promise.all(
    stack.all("lambda/eventSourceMapping").map(async ({ inputs }) => {
      const name = stack.functionAt(inputs.functionName);
      const table = tables.find(({ stream }) => stream.declared === inputs.eventSourceArn);
      const client = new DynamoDBStreamsClient(localSettings(endpoint, name));
      const next = await openMapping(inputs, { table, client, lambda: functions[name], onFault });
      const inTurn = pLimit(1);
      const poll = () =>
        inTurn(next).then(
          (count) => (delivered += count),
          (error) => onFault(`Polling ${table.id} failed: ${error}`),
        );
      return { client, poll };
    }),
  );
  const flow = () => mappings.map(({ poll }) => repeat(POLL_MS, poll));
  let stops = flow();
  const hold = () => Promise.all(stops.map((stop) => stop()));

  /** Resolves once the follower has had every record so far, those of its own writes included. */
  async function drained() {
    for (let before = -1; before !== delivered; ) {
      before = delivered;
      await Promise.all(mappings.map(({ poll }) => poll()));
    }
  }

  return {
    drained,
    /** Runs `work` while the records wait in their streams. */
    async withStreamsHeld<Value>(work: () => Promise<Value>) {
      await hold();
      return work().finally(() => (stops = flow()));
    },
    async stop() {
      await hold();
      await drained();
      for (const { client } of mappings) client.destroy();
    },
  };
}
