import { defineConfig } from "vitest/config";

// Apart from the project's own, so that `npm test` needs neither browser. Timeouts only catch hangs.
export default defineConfig({
  test: {
    include: ["tests/other-browsers/*.test.ts"],
    reporters: ["verbose"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
