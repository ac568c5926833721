// Runs once for all of this folder's tests.
import type { TestProject } from "vitest/node";
import { IN_USE } from "../../infra/testing/settings.ts";
import { synth } from "../../infra/testing/synth.ts";
import { makeWorkspace } from "../../infra/testing/workspace.ts";
import { startDynamoLocal } from "./dynamo-local.ts";

export default async function setup(project: TestProject) {
  const workspace = await makeWorkspace();
  process.once("exit", workspace.remove);
  const [dynamo, { resources, outputs, bundles }] = await Promise.all([
    startDynamoLocal(),
    synth(workspace, { stage: "production", settings: IN_USE, build: true }),
  ]);
  project.provide("dynamoLocal", dynamo.endpoint);
  project.provide("production", { json: JSON.stringify({ resources, outputs }), bundles });
  return dynamo.stop;
}
