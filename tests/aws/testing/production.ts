import { inject } from "vitest";
import { readStack } from "../../infra/testing/stack.ts";

export type BuiltStack = ReturnType<typeof production>;

/** The stack that setup.ts synthesised, with its bundles. */
export function production() {
  const { json, bundles } = inject("production");
  return { ...readStack(json), bundles: bundles as Record<string, string> };
}
