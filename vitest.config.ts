import { defineConfig } from "vitest/config";

const env = {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
};
// Timeouts only catch hangs. They are long so that a slow machine fails nothing.
const shared = { env, testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...shared, name: "unit", include: ["packages/**/*.test.ts"] } },
      {
        oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
        test: { ...shared, name: "site", include: ["web/**/*.test.{ts,tsx}"], environment: "happy-dom" },
      },
      {
        test: {
          ...shared,
          name: "system",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/browser/**", "tests/other-browsers/**", "tests/infra/**", "**/node_modules/**"],
        },
      },
      { test: { ...shared, name: "browser", include: ["tests/browser/**/*.test.ts"] } },
      { test: { ...shared, name: "infra", include: ["tests/infra/**/*.test.ts"] } },
    ],
  },
});
