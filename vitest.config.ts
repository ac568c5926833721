import { defineConfig } from "vitest/config";

const env = {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
};
// Timeouts only catch hangs. They are long so that a slow machine fails nothing.
const shared = { env, testTimeout: 120_000, hookTimeout: 120_000 };
// Loading the same modules again for each file took a tenth of the whole run.
const reusing = { ...shared, isolate: false };

// These start many processes, or simulate many servers.
const PROCESSES = "tests/{cli,faults,hosting,lambda,package,simulation}";

export default defineConfig({
  test: {
    // One more than CI has cores, since many tests spend their time waiting.
    maxWorkers: 3,
    projects: [
      { test: { ...reusing, name: "unit", include: ["packages/**/*.test.ts"] } },
      {
        oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
        test: {
          ...shared,
          name: "site",
          include: ["web/**/*.test.{ts,tsx}", "packages/**/*.test.tsx"],
          environment: "happy-dom",
        },
      },
      {
        test: {
          ...reusing,
          name: "system",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/{aws,browser,infra,other-browsers}/**", `${PROCESSES}/**`, "**/node_modules/**"],
        },
      },
      { test: { ...reusing, name: "processes", include: [`${PROCESSES}/**/*.test.ts`] } },
      { test: { ...reusing, name: "browser", include: ["tests/browser/**/*.test.ts"] } },
      { test: { ...reusing, name: "infra", include: ["tests/infra/**/*.test.ts"] } },
      {
        test: {
          ...reusing,
          name: "aws",
          include: ["tests/aws/*.test.ts"],
          globalSetup: "tests/aws/testing/setup.ts",
        },
      },
    ],
  },
});
