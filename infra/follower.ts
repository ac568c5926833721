import type { SUBSCRIPTIONS_PREFIX } from "../packages/log/store.ts";
import { TABLES } from "../packages/log/tables.ts";
import { allow, FUNCTION_DEFAULTS, type Shared, senderVariables, tablePermissions } from "./function.ts";

const STREAM_CALLS = ["DescribeStream", "GetRecords", "GetShardIterator", "ListStreams"];
const FOURTEEN_DAYS = 14 * 24 * 60 * 60;

// The compiler checks this copy. Importing the value would bundle the API's dependencies into the config.
const prefix: typeof SUBSCRIPTIONS_PREFIX = "subscriptions#";

/** Only this of the side table may wake the follower, or its own writes there would. */
const NEW_SUBSCRIPTION = {
  eventName: ["INSERT"],
  dynamodb: { Keys: { [TABLES.side.partitionKey.name]: { S: [{ prefix }] } } },
};

/** Keeps the lists and sends notifications, woken by both tables' streams. */
export function createFollower(shared: Shared): { follower: sst.aws.Function; deadLetters: sst.aws.Queue } {
  const { log, side } = shared.tables;
  const deadLetters = new sst.aws.Queue("DeadLetters", {
    transform: { queue: { messageRetentionSeconds: FOURTEEN_DAYS } },
  });
  const follower = new sst.aws.Function("Follower", {
    ...FUNCTION_DEFAULTS,
    handler: shared.code.handlerOf("follower"),
    timeout: "60 seconds",
    permissions: [
      ...tablePermissions(shared.tables),
      ...[log, side].map((table) => allow(table.nodes.table.streamArn, STREAM_CALLS)),
      { actions: ["sqs:SendMessage"], resources: [deadLetters.arn] },
    ],
    environment: senderVariables(shared),
  });

  // By default one failing batch would block its shard for a day.
  const eventSourceMapping = {
    startingPosition: "TRIM_HORIZON",
    functionResponseTypes: ["ReportBatchItemFailures"],
    bisectBatchOnFunctionError: true,
    maximumRetryAttempts: 10,
    destinationConfig: { onFailure: { destinationArn: deadLetters.arn } },
    // Order doesn't matter, so one slow webhook needn't hold up a whole shard.
    parallelizationFactor: 4,
  };
  log.subscribe("Follower", follower.arn, { transform: { eventSourceMapping } });
  side.subscribe("Follower", follower.arn, {
    filters: [NEW_SUBSCRIPTION],
    transform: { eventSourceMapping },
  });
  return { follower, deadLetters };
}
