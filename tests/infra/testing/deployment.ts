import { startDynalite } from "../../../packages/log/testing/dynalite.ts";
import { streamEvent } from "../../lambda/events.ts";
import { forward, listen } from "../../lambda/loopback.ts";
import { startLambda } from "../../lambda/runtime.ts";
import { startCloudFront } from "./cloudfront.ts";
import type { Stack } from "./stack.ts";

export type Deployment = Awaited<ReturnType<typeof startDeployment>>;

/** A call to DynamoDB. `grant` is what it needs, as `Stack.grants` words it. */
export interface DynamoCall {
  by: string;
  grant: string;
  input: { ConditionExpression?: string; ExpressionAttributeNames?: object };
}

/**
 * A stack brought up on loopback: its own bundles, variables, edge function and site files, on dynalite. Every call
 * to DynamoDB is noted on the way, and each put is streamed to the follower if the stack's filters let it through.
 */
export async function startDeployment(stack: Stack, bundles: Record<string, string>) {
  const dynamo = await startDynalite(stack.one("dynamodb/table", "Log").name);
  const calls: DynamoCall[] = [];
  const stream = { flowing: true, delivered: Promise.resolve() };

  const recorder = await listen(async (request) => {
    const input = await request.clone().json();
    const action = request.headers.get("x-amz-target")?.split(".")[1];
    const by = /Credential=(\w+)/.exec(request.headers.get("authorization") ?? "")?.[1] ?? "";
    const table = stack.all("dynamodb/table").find(({ inputs }) => inputs.name === input.TableName);
    calls.push({ by, grant: `dynamodb:${action} ${table.name}`, input });

    const response = await forward(request, dynamo.endpoint);
    if (action === "PutItem" && response.ok && stream.flowing) {
      const { hashKey, rangeKey } = table.inputs;
      const keys = { [hashKey]: input.Item[hashKey], [rangeKey]: input.Item[rangeKey] };
      const event = streamEvent(input.TableName, [keys]);
      if (isSubscribed(stack, table.state.streamArn, event.Records[0])) {
        stream.delivered = stream.delivered.then(() => follower.invoke(event));
      }
    }
    return response;
  });

  // The access key names the caller.
  const start = (name: string) =>
    startLambda(bundles[name], {
      ...dynamo.env,
      AWS_ENDPOINT_URL_DYNAMODB: recorder.url,
      AWS_ACCESS_KEY_ID: name,
      ...stack.variables(name),
    });
  const [api, follower, sweep] = await Promise.all(["Api", "Follower", "Sweep"].map(start));
  const cloudFront = await startCloudFront(stack, { Api: api });

  return {
    url: cloudFront.url,
    dynamo,
    calls,
    api,
    follower,
    sweep,
    /** Resolves once the follower has had every record so far, those of its own writes included. */
    async drained() {
      for (let seen: unknown; seen !== stream.delivered; await seen) seen = stream.delivered;
    },
    /** Runs `work` with the stream's records lost. */
    async unstreamed<Value>(work: () => Promise<Value>) {
      stream.flowing = false;
      return work().finally(() => (stream.flowing = true));
    },
    async close() {
      cloudFront.close();
      await this.drained();
      await Promise.all([api.stop(), follower.stop(), sweep.stop()]);
      recorder.close();
      await dynamo.close();
    },
  };
}

function isSubscribed(stack: Stack, streamArn: string, record: object): boolean {
  return stack
    .all("lambda/eventSourceMapping")
    .filter(({ inputs }) => inputs.eventSourceArn === streamArn)
    .flatMap(({ inputs }) => inputs.filterCriteria?.filters ?? [{ pattern: "{}" }])
    .some(({ pattern }) => fits(record, JSON.parse(pattern)));
}

/** Lambda's filter patterns, as far as exact values and prefixes. */
function fits(value, pattern): boolean {
  if (!Array.isArray(pattern)) return Object.keys(pattern).every((key) => fits(value?.[key], pattern[key]));
  return pattern.some((rule) => (rule.prefix ? value?.startsWith(rule.prefix) : rule === value));
}
