import { SUBSCRIPTIONS_PREFIX } from "../log/store.ts";
import { TABLES } from "../log/tables.ts";

/** The part of a keys-only stream's event that matters here. */
export interface StreamEvent {
  Records: { dynamodb: { Keys: Record<string, { S?: string }>; SequenceNumber: string } }[];
}

/** Lambda sends the batch again from the earliest record named here. */
export interface BatchResult {
  batchItemFailures: { itemIdentifier: string }[];
}

/** Looks once at each match that a batch from either table mentions. */
export async function lookAtBatch(
  { Records }: StreamEvent,
  look: (id: string) => Promise<void>,
  onError: (error: unknown) => void,
): Promise<BatchResult> {
  const firstRecordOf = new Map<string, string>();
  for (const { dynamodb } of Records) {
    const id = matchOf(dynamodb.Keys);
    if (id && !firstRecordOf.has(id)) firstRecordOf.set(id, dynamodb.SequenceNumber);
  }
  const failures = [...firstRecordOf].map(async ([id, itemIdentifier]) => {
    try {
      await look(id);
      return [];
    } catch (error) {
      onError(error);
      return [{ itemIdentifier }];
    }
  });
  return { batchItemFailures: (await Promise.all(failures)).flat() };
}

function matchOf(keys: Record<string, { S?: string }>): string | undefined {
  const partition = keys[TABLES.side.partitionKey.name]?.S;
  if (partition?.startsWith(SUBSCRIPTIONS_PREFIX)) return partition.slice(SUBSCRIPTIONS_PREFIX.length);
  return keys[TABLES.log.partitionKey.name]?.S;
}
