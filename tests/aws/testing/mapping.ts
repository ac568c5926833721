// Stands in for one of Lambda's event source mappings, as far as the stack uses them.
import { createHash } from "node:crypto";
import {
  DescribeStreamCommand,
  type DynamoDBStreamsClient,
  GetRecordsCommand,
  GetShardIteratorCommand,
} from "@aws-sdk/client-dynamodb-streams";
import type { Lambda } from "../../lambda/runtime.ts";
import type { Table } from "./database.ts";

const DEFAULT_BATCH_SIZE = 100;

interface Ends {
  table: Table;
  client: DynamoDBStreamsClient;
  lambda: Lambda;
  onFault: (text: string) => void;
}

/** Gives what reads the stream's next batch and delivers it, and says how many records there were. */
export async function openMapping(mapping, { table, client, lambda, onFault }: Ends) {
  const { batchSize = DEFAULT_BATCH_SIZE, parallelizationFactor = 1, maximumRetryAttempts } = mapping;
  const patterns = mapping.filterCriteria?.filters.map(({ pattern }) => JSON.parse(pattern)) ?? [{}];
  const heedsFailures = mapping.functionResponseTypes?.includes("ReportBatchItemFailures");

  const StreamArn = table.stream.real;
  const { StreamDescription } = await client.send(new DescribeStreamCommand({ StreamArn }));
  // DynamoDB Local has one shard for a table, and doesn't split it.
  const [{ ShardId }] = StreamDescription.Shards;
  const start = new GetShardIteratorCommand({
    StreamArn,
    ShardId,
    ShardIteratorType: mapping.startingPosition,
  });
  let { ShardIterator } = await client.send(start);
  let isUntouched = true;

  async function read() {
    try {
      const page = await client.send(new GetRecordsCommand({ ShardIterator, Limit: batchSize }));
      ShardIterator = page.NextShardIterator;
      isUntouched &&= page.Records.length === 0;
      return page.Records;
    } catch (error) {
      // DynamoDB Local takes an iterator from an empty shard for trimmed, once the shard has a record.
      if (!isUntouched || error.name !== "TrimmedDataAccessException") throw error;
      ({ ShardIterator } = await client.send(start));
      return read();
    }
  }

  const laneOf = ({ dynamodb }) =>
    createHash("sha256").update(dynamodb.Keys[table.hashKey].S).digest()[0] % parallelizationFactor;

  /** What fails is sent again, from the earliest record that the function names. */
  async function deliver(Records, retries = 0) {
    if (Records.length === 0) return;
    const answer = await lambda.invoke({ Records });
    const failed = heedsFailures ? answer.batchItemFailures.map(({ itemIdentifier }) => itemIdentifier) : [];
    if (failed.length === 0) return;
    const first = Records.findIndex(({ dynamodb }) => failed.includes(dynamodb.SequenceNumber));
    if (first === -1) throw new Error(`The batch has no record ${failed}`);
    if (retries < maximumRetryAttempts) return deliver(Records.slice(first), retries + 1);
    onFault(`A batch of ${table.id} was given up after ${retries} retries`);
  }

  return async function poll(): Promise<number> {
    const records = await read();
    const wanted = records
      .map((record) => asLambdaHasIt(record, StreamArn))
      .filter((record) => patterns.some((pattern) => fits(record, pattern)));
    await Promise.all(
      Array.from({ length: parallelizationFactor }, (_, lane) =>
        deliver(wanted.filter((record) => laneOf(record) === lane)),
      ),
    );
    return records.length;
  };
}

function asLambdaHasIt(record, eventSourceARN: string) {
  const ApproximateCreationDateTime = record.dynamodb.ApproximateCreationDateTime.getTime() / 1000;
  return { ...record, dynamodb: { ...record.dynamodb, ApproximateCreationDateTime }, eventSourceARN };
}

/** Lambda's filter patterns, as far as exact values and prefixes. */
function fits(value, pattern): boolean {
  if (!Array.isArray(pattern)) return Object.keys(pattern).every((key) => fits(value?.[key], pattern[key]));
  return pattern.some((rule) => (rule.prefix ? value?.startsWith(rule.prefix) : rule === value));
}
