import { expect } from "vitest";
import type { Stack } from "./stack.ts";

export const FUNCTIONS = ["Api", "Follower", "Sweep"];

export const arnOf = (name: string) => `arn:aws:mock:us-east-1:123456789012:${name}`;
const calls = (resource: string, ...names: string[]) => names.map((name) => `dynamodb:${name} ${resource}`);

export function expectLeastPrivilege(stack: Stack) {
  const referee = [
    "AWSLambdaBasicExecutionRole",
    ...calls("LogTable", "Query", "PutItem"),
    ...calls("SideTable", "Query", "GetItem", "PutItem", "DeleteItem"),
  ];
  const streams = ["LogTable/stream", "SideTable/stream"].flatMap((stream) =>
    calls(stream, "DescribeStream", "GetRecords", "GetShardIterator", "ListStreams"),
  );
  expect(Object.fromEntries(FUNCTIONS.map((name) => [name, stack.grants(name)]))).toEqual({
    Api: referee.toSorted(),
    Sweep: referee.toSorted(),
    Follower: [...referee, ...streams, "sqs:SendMessage DeadLettersQueue"].sort(),
  });
  expect(stack.grants("Unrouted")).toEqual(["AWSLambdaBasicExecutionRole"]);
}
